pdftx_tests(rewrite LINKS pdftx_rewrite test_support)
target_include_directories(rewrite_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/rewrite")
