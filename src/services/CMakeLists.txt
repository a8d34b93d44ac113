pdftx_module(services USES base text net LINKS nlohmann_json::nlohmann_json)
