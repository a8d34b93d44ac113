pdftx_tests(e2e LINKS pdftx_base test_support nlohmann_json::nlohmann_json)
add_dependencies(e2e_tests pdftx)
file(GLOB harness CONFIGURE_DEPENDS "harness/*.cpp")
target_sources(e2e_tests PRIVATE ${harness})
set_source_files_properties(harness/sandbox.cpp PROPERTIES COMPILE_DEFINITIONS
  "PDFTX_BINARY=\"$<TARGET_FILE:pdftx>\";PDFTX_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
