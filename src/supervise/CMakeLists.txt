pdftx_module(supervise USES base text cache net translate batch review config job LINKS nlohmann_json::nlohmann_json)
set_source_files_properties(worker.cpp PROPERTIES COMPILE_DEFINITIONS PDFTX_VERSION="${PROJECT_VERSION}")
