pdftx_module(config USES base text cache net services rewrite batch LINKS ICU::uc tomlplusplus::tomlplusplus)
