pdftx_module(words USES base text LINKS ICU::uc ICU::i18n)
