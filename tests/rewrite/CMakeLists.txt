pdftx_tests(rewrite LINKS pdftx_rewrite test_support)
