pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)

file(GLOB sources CONFIGURE_DEPENDS "*.cpp")
add_library(test_support STATIC ${sources})
target_include_directories(test_support PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_link_libraries(test_support PUBLIC pdftx_base PRIVATE PkgConfig::httplib)
