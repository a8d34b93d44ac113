pdftx_module(cli USES base text cache net services rewrite batch config job supervise
  LINKS ICU::uc CLI11::CLI11 nlohmann_json::nlohmann_json)
set_source_files_properties(version.cpp manuals/man_page.cpp
  PROPERTIES COMPILE_DEFINITIONS PDFTX_VERSION="${PROJECT_VERSION}")
set_property(SOURCE version.cpp APPEND PROPERTY COMPILE_DEFINITIONS BUILT_WITH_CLI11="${CLI11_VERSION}"
  BUILT_WITH_TOML="${tomlplusplus_VERSION}" BUILT_WITH_JSON="${nlohmann_json_VERSION}")

add_executable(pdftx main.cpp)
target_link_libraries(pdftx PRIVATE pdftx_cli)
set_target_properties(pdftx PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

# The man page and the completions are written from the tables of commands and options.
add_executable(write_manuals manuals/main.cpp)
target_link_libraries(write_manuals PRIVATE pdftx_cli)
set(manuals pdftx.1 pdftx.bash _pdftx)
list(TRANSFORM manuals PREPEND "${PDFTX_MANUALS}/")
add_custom_command(OUTPUT ${manuals} COMMAND write_manuals "${PDFTX_MANUALS}" DEPENDS write_manuals
  COMMENT "Writing the man page and the completions" VERBATIM)
add_custom_target(manuals ALL DEPENDS ${manuals})
