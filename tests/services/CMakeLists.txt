pdftx_tests(services LINKS pdftx_services test_support)
