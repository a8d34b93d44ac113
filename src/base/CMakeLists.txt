pdftx_room(base LINKS OpenSSL::Crypto ICU::uc)
