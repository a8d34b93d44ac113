pdftx_module(typeset USES base pdf layout LINKS PkgConfig::harfbuzz Fontconfig::Fontconfig ICU::uc ${HYPHEN_LIBRARY})
