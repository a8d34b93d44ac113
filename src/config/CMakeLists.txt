pdftx_module(config USES translate base text cache net services rewrite batch LINKS ICU::uc tomlplusplus::tomlplusplus)
