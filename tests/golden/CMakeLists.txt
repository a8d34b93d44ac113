find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

file(GLOB_RECURSE pdfs CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}"
  "${PROJECT_SOURCE_DIR}/examples/pdfs/*.pdf" "${PROJECT_SOURCE_DIR}/tests/fixtures/*.pdf")
foreach(pdf IN LISTS pdfs)
  add_test(NAME "Golden.${pdf}" COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/segments.py"
    $<TARGET_FILE:pdftx> --compare "${PROJECT_SOURCE_DIR}/${pdf}")
  set_tests_properties("Golden.${pdf}" PROPERTIES TIMEOUT 300 LABELS golden)
endforeach()
