pdftx_tests(services LINKS pdftx_services test_support nlohmann_json::nlohmann_json)
target_include_directories(services_tests PRIVATE "${PROJECT_SOURCE_DIR}/src/services")
