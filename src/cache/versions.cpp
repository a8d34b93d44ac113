#include "base/versions.hpp"

#include <hiredis/hiredis.h>
#include <sqlite3.h>

namespace pdftx {

LibraryVersions cache_libraries() {
    return {{"SQLite", sqlite3_libversion()}, {"hiredis", dotted(HIREDIS_MAJOR, HIREDIS_MINOR, HIREDIS_PATCH)}};
}

}  // namespace pdftx
