pdftx_tests(typeset LINKS pdftx_typeset test_support)
