pdftx_module(cache USES base LINKS SQLite::SQLite3 PkgConfig::hiredis CURL::libcurl)
