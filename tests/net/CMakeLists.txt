pdftx_tests(net LINKS pdftx_net test_support)
