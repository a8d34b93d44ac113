cmake_minimum_required(VERSION 3.25)
project(pdftx VERSION 0.2.0 DESCRIPTION "Translate folders of PDFs and keep their layout" LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(Toolchain)
include(Dependencies)
include(Modules)

option(PDFTX_TESTS "Build the tests" ON)
option(PDFTX_FUZZERS "Link the fuzz targets with libFuzzer" OFF)

set(PDFTX_MANUALS "${PROJECT_BINARY_DIR}/manuals")

# Lowest first: a module may use only those before it. See ARCHITECTURE.md.
set(PDFTX_MODULES base text words cache net services pdf layout scan typeset translate memory rewrite batch review
  config job supervise cli)
foreach(module IN LISTS PDFTX_MODULES)
  if(EXISTS "${PROJECT_SOURCE_DIR}/src/${module}/CMakeLists.txt")
    add_subdirectory(src/${module})
  endif()
endforeach()

include(Install)
include(Package)

if(PDFTX_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
