#include "net/versions.hpp"

#include <curl/curl.h>

namespace pdftx::net {

LibraryVersions library_versions() {
    return {{"libcurl", curl_version_info(CURLVERSION_NOW)->version}};
}

}  // namespace pdftx::net
