pdftx_tests(words LINKS pdftx_words test_support)
