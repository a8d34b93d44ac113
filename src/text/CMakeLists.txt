pdftx_module(text USES base LINKS ICU::uc ${CLD2_LIBRARY} ${CSV_LIBRARY})
