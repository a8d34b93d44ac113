pdftx_module(base LINKS OpenSSL::Crypto ICU::uc nlohmann_json::nlohmann_json)
