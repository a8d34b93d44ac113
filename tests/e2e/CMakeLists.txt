pdftx_tests(e2e LINKS e2e_harness pdftx_cache)

file(GLOB harness CONFIGURE_DEPENDS "harness/*.cpp")
add_library(e2e_harness STATIC ${harness})
target_link_libraries(e2e_harness PUBLIC test_support nlohmann_json::nlohmann_json)
add_dependencies(e2e_harness pdftx)
set_source_files_properties(harness/sandbox.cpp PROPERTIES COMPILE_DEFINITIONS
  "PDFTX_BINARY=\"$<TARGET_FILE:pdftx>\";PDFTX_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")

add_library(faulty_qpdf MODULE faults/faulty_qpdf.cpp)
target_link_libraries(faulty_qpdf PRIVATE PkgConfig::qpdf ${CMAKE_DL_LIBS})
# qpdf's headers need the same care here as in the module that uses them.
target_compile_definitions(faulty_qpdf PRIVATE $<TARGET_PROPERTY:pdftx_pdf,COMPILE_DEFINITIONS>)
target_compile_options(faulty_qpdf PRIVATE $<TARGET_PROPERTY:pdftx_pdf,COMPILE_OPTIONS>)
# Apertium's programs load it too, and cannot run with a sanitizer's library.
target_compile_options(faulty_qpdf PRIVATE -fno-sanitize=all)
target_link_options(faulty_qpdf PRIVATE -fno-sanitize=all)
add_dependencies(e2e_tests faulty_qpdf)
set_source_files_properties(crashes_test.cpp PROPERTIES COMPILE_DEFINITIONS
  "FAULTY_QPDF=\"$<TARGET_FILE:faulty_qpdf>\"")
