pdftx_module(pdf USES base LINKS PkgConfig::qpdf PkgConfig::poppler PkgConfig::exempi pugixml::pugixml
  PkgConfig::deflate ICU::uc)
# Tells qpdf 11 that we do not use the smart pointer that qpdf 12 removed.
target_compile_definitions(pdftx_pdf PRIVATE POINTERHOLDER_TRANSITION=4)
# Exempi cannot be asked for its version.
set_property(SOURCE versions.cpp PROPERTY COMPILE_DEFINITIONS EXEMPI_VERSION="${exempi_VERSION}")
pkg_get_variable(poppler_data poppler-data poppler_datadir)
if(NOT poppler_data)
  set(poppler_data /usr/share/poppler)
endif()
target_compile_definitions(pdftx_pdf PRIVATE POPPLER_DATA="${poppler_data}")
if(qpdf_VERSION VERSION_LESS 11.4 AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  target_compile_options(pdftx_pdf PRIVATE "SHELL:-include ${CMAKE_CURRENT_SOURCE_DIR}/without_qpdf_json.hpp")
endif()
