pdftx_tests(services LINKS pdftx_services test_support nlohmann_json::nlohmann_json)
set_source_files_properties(local_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "PDFTX_EXTRAS=\"${PROJECT_SOURCE_DIR}/build-extras\"")
