pdftx_tests(translate LINKS pdftx_translate test_support)
