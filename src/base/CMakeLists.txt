pdftx_module(base LINKS OpenSSL::Crypto ICU::uc)
