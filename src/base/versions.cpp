#include "base/versions.hpp"

#include <array>

#include <openssl/crypto.h>
#include <unicode/uversion.h>

namespace pdftx {

std::string dotted(int major, int minor, int patch) {
    return std::to_string(major) + '.' + std::to_string(minor) + '.' + std::to_string(patch);
}

LibraryVersions base_libraries() {
    std::array<std::uint8_t, U_MAX_VERSION_LENGTH> icu{};
    u_getVersion(icu.data());
    return {{"ICU", dotted(icu[0], icu[1], icu[2])}, {"OpenSSL", OpenSSL_version(OPENSSL_VERSION_STRING)}};
}

}  // namespace pdftx
