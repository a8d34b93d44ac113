pdftx_tests(services LINKS pdftx_services test_support nlohmann_json::nlohmann_json)
