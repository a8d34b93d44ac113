find_package(GTest REQUIRED)
include(GoogleTest)

# Tests gain nothing from optimisation, and build several times faster without it.
add_compile_options(-O0)

# pdftx_tests(NAME [LINKS target...]): the calling folder's sources become the program NAME_tests.
function(pdftx_tests name)
  cmake_parse_arguments(TESTS "" "" "LINKS" ${ARGN})
  file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(${name}_tests PRIVATE ${TESTS_LINKS} GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES TIMEOUT 300 LABELS ${name})
endfunction()

file(GLOB folders CONFIGURE_DEPENDS "*/CMakeLists.txt")
foreach(folder IN LISTS folders)
  cmake_path(GET folder PARENT_PATH folder)
  add_subdirectory("${folder}")
endforeach()
