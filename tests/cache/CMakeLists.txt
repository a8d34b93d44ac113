pdftx_tests(cache LINKS pdftx_cache test_support)
