pdftx_module(translate USES base text words cache net services LINKS ICU::uc)
