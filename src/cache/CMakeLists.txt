pdftx_room(cache USES base LINKS SQLite::SQLite3 PkgConfig::hiredis)
