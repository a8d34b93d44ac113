pdftx_module(layout USES base pdf LINKS ICU::uc)
