pdftx_room(pdf USES base LINKS PkgConfig::qpdf PkgConfig::poppler ZLIB::ZLIB ICU::uc)
# Tells qpdf 11 that we do not use the smart pointer that qpdf 12 removed.
target_compile_definitions(pdftx_pdf PRIVATE POINTERHOLDER_TRANSITION=4)
pkg_get_variable(poppler_data poppler-data poppler_datadir)
if(NOT poppler_data)
  set(poppler_data /usr/share/poppler)
endif()
target_compile_definitions(pdftx_pdf PRIVATE POPPLER_DATA="${poppler_data}")
