pdftx_room(cli USES batch services LINKS ICU::uc CLI11::CLI11 nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
set_source_files_properties(command_line.cpp worker.cpp
  PROPERTIES COMPILE_DEFINITIONS PDFTX_VERSION="${PROJECT_VERSION}")

add_executable(pdftx main.cpp)
target_link_libraries(pdftx PRIVATE pdftx_cli)
set_target_properties(pdftx PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
