// Each module reports the libraries that it links: the version that is loaded, where the library can tell.
#pragma once

#include <string>
#include <vector>

namespace pdftx {

struct LibraryVersion {
    std::string name;
    std::string version;
};

using LibraryVersions = std::vector<LibraryVersion>;

/// "1.2.3".
std::string dotted(int major, int minor, int patch);

LibraryVersions base_libraries();
LibraryVersions text_libraries();
LibraryVersions cache_libraries();
LibraryVersions net_libraries();
LibraryVersions pdf_libraries();
LibraryVersions typeset_libraries();

}  // namespace pdftx
