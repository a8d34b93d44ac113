pdftx_tests(text LINKS pdftx_text test_support)
