pdftx_tests(install LINKS pdftx_cli test_support)
add_dependencies(install_tests pdftx pdftx_library manuals)
target_compile_definitions(install_tests PRIVATE PDFTX_BUILD="${PROJECT_BINARY_DIR}" PDFTX_MANUALS="${PDFTX_MANUALS}"
  PDFTX_SOURCE_DIR="${PROJECT_SOURCE_DIR}" CMAKE_PROGRAM="${CMAKE_COMMAND}"
  CPACK_PROGRAM="${CMAKE_CPACK_COMMAND}")

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME Manual.LinksResolve
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/links.py" "${PROJECT_SOURCE_DIR}")
set_tests_properties(Manual.LinksResolve PROPERTIES TIMEOUT 300 LABELS install)
