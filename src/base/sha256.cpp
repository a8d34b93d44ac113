#include "base/sha256.hpp"

#include <array>
#include <memory>
#include <system_error>
#include <vector>

#include <fcntl.h>
#include <openssl/evp.h>
#include <openssl/sha.h>

#include "base/descriptor.hpp"

namespace pdftx {
namespace {

constexpr std::size_t block_size = 64 * 1024;

/// Looking it up costs more than hashing a key, so that is done once.
const EVP_MD* algorithm() {
    static const EVP_MD* const found = EVP_MD_fetch(nullptr, "SHA256", nullptr);
    return found;
}

class Digest {
public:
    Digest() {
        if (!context_ || EVP_DigestInit_ex(context_.get(), algorithm(), nullptr) != 1) {
            throw std::runtime_error("OpenSSL offers no SHA-256");
        }
    }

    void add(std::string_view bytes) { EVP_DigestUpdate(context_.get(), bytes.data(), bytes.size()); }

    std::string finish() {
        std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
        EVP_DigestFinal_ex(context_.get(), digest.data(), nullptr);
        constexpr std::string_view digits = "0123456789abcdef";
        std::string text;
        text.reserve(2 * digest.size());
        for (const unsigned char byte : digest) {
            text += digits[byte / digits.size()];
            text += digits[byte % digits.size()];
        }
        return text;
    }

private:
    std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> context_{EVP_MD_CTX_new(), EVP_MD_CTX_free};
};

}  // namespace

std::string sha256(std::string_view bytes) {
    Digest digest;
    digest.add(bytes);
    return digest.finish();
}

std::string sha256_of_fields(std::initializer_list<std::string_view> fields) {
    std::string all;
    for (const std::string_view field : fields) {
        all.append(std::to_string(field.size())).append(1, ':').append(field);
    }
    return sha256(all);
}

std::string sha256_of_file(const std::filesystem::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    if (!file.is_open()) {
        throw std::system_error(errno, std::generic_category(), path.string());
    }
    Digest digest;
    std::vector<char> block(block_size);
    while (const ssize_t count = ::read(file.get(), block.data(), block.size())) {
        if (count > 0) {
            digest.add({block.data(), static_cast<std::size_t>(count)});
        } else if (errno != EINTR) {
            throw std::system_error(errno, std::generic_category(), path.string());
        }
    }
    return digest.finish();
}

}  // namespace pdftx
