pdftx_tests(install LINKS pdftx_cli test_support)
add_dependencies(install_tests pdftx pdftx_library manuals)
target_compile_definitions(install_tests PRIVATE PDFTX_BUILD="${PROJECT_BINARY_DIR}" PDFTX_MANUALS="${PDFTX_MANUALS}"
  CMAKE_PROGRAM="${CMAKE_COMMAND}" CPACK_PROGRAM="${CMAKE_CPACK_COMMAND}")
