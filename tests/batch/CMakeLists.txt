pdftx_tests(batch LINKS pdftx_batch test_support)
