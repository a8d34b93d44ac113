pdftx_tests(cli LINKS pdftx_cli test_support)
target_compile_definitions(cli_tests PRIVATE PDFTX_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
