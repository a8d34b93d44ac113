pdftx_module(scan USES base pdf layout LINKS ICU::uc)
