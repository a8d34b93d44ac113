#include "base/versions.hpp"

#include <curl/curl.h>

namespace pdftx {

LibraryVersions net_libraries() {
    return {{"libcurl", curl_version_info(CURLVERSION_NOW)->version}};
}

}  // namespace pdftx
