pdftx_tests(pdf LINKS pdftx_pdf test_support)
