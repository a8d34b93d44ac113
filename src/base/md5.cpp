#include "base/md5.hpp"

#include <array>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <openssl/evp.h>
#include <openssl/md5.h>

#include "base/error.hpp"

namespace pdftx {

std::string md5(std::string_view bytes) {
    std::array<unsigned char, MD5_DIGEST_LENGTH> digest{};
    if (EVP_Digest(bytes.data(), bytes.size(), digest.data(), nullptr, EVP_md5(), nullptr) != 1) {
        throw RunError("OpenSSL offers no MD5");
    }
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace pdftx
