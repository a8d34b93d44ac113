pdftx_module(job USES base text words cache net services scan typeset translate memory rewrite batch review config
  LINKS ICU::uc nlohmann_json::nlohmann_json)

# What other programs link: this module and all below it, behind the public headers.
add_library(pdftx_library SHARED job.cpp)
add_library(pdftx::pdftx ALIAS pdftx_library)
set_target_properties(pdftx_library PROPERTIES OUTPUT_NAME pdftx EXPORT_NAME pdftx SOVERSION "${PROJECT_VERSION}"
  CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
target_link_libraries(pdftx_library PRIVATE pdftx_job)
target_compile_features(pdftx_library PUBLIC cxx_std_20)
