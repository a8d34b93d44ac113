# Modules share one include folder, so the linker alone would let a module use any inline code.
function(pdftx_check_includes name)
  file(GLOB_RECURSE files "*.[ch]pp")
  list(JOIN ARGV "|" allowed)
  foreach(file IN LISTS files)
    file(STRINGS "${file}" includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "\"(pdftx|${allowed})/")
    if(includes)
      message(SEND_ERROR "${file} uses a module that ${name} does not declare: ${includes}")
    endif()
  endforeach()
endfunction()

# pdftx_module(NAME [USES module...] [LINKS library...])
# One static library a module, so that the linker enforces who may use whom.
function(pdftx_module name)
  cmake_parse_arguments(MODULE "" "" "USES;LINKS" ${ARGN})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "*.cpp")
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  pdftx_check_includes(${name} ${MODULE_USES})
  list(TRANSFORM MODULE_USES PREPEND pdftx_)
  add_library(pdftx_${name} STATIC ${sources})
  # The installed library is made of these, and shows only what the public headers mark.
  set_target_properties(pdftx_${name} PROPERTIES POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
  target_include_directories(pdftx_${name} PUBLIC "${PROJECT_SOURCE_DIR}/include" "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(pdftx_${name} PUBLIC ${MODULE_USES} Threads::Threads fmt::fmt PRIVATE ${MODULE_LINKS})
endfunction()
