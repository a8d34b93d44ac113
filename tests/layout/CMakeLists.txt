pdftx_tests(layout LINKS pdftx_layout test_support)
