pdftx_tests(rewrite LINKS pdftx_rewrite test_support)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME Conformance.ByVeraPdf COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/conformance_test.py"
  $<TARGET_FILE:pdftx> "${PROJECT_SOURCE_DIR}/build-extras/verapdf/bin")
set_tests_properties(Conformance.ByVeraPdf PROPERTIES TIMEOUT 300 LABELS rewrite SKIP_RETURN_CODE 77)
