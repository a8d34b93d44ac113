pdftx_tests(compatibility LINKS e2e_harness)
set_source_files_properties(recording.cpp PROPERTIES COMPILE_DEFINITIONS
  "RECORDING=\"${CMAKE_CURRENT_SOURCE_DIR}/0.1.0\"")
