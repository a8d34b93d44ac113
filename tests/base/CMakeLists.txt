pdftx_tests(base LINKS pdftx_base test_support)
