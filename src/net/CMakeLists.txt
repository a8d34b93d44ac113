pdftx_module(net USES base cache LINKS CURL::libcurl)
target_compile_definitions(pdftx_net PRIVATE PDFTX_USER_AGENT="pdftx/${PROJECT_VERSION}")
