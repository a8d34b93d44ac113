#include "batch/shard.hpp"

#include <fmt/core.h>

#include "base/sha256.hpp"

namespace pdftx::batch {
namespace {

// Machines with different releases must agree on these.
constexpr int hash_digits = 7;
constexpr int hexadecimal = 16;
constexpr std::int64_t hashes = std::int64_t{1} << (4 * hash_digits);

}  // namespace

std::int64_t Shard::first_hash() const {
    return hashes * index / count;
}

std::int64_t Shard::end_hash() const {
    return hashes * (index + 1) / count;
}

bool Shard::holds(const std::filesystem::path& place) const {
    const std::int64_t hash = std::stoll(sha256(place.native()).substr(0, hash_digits), nullptr, hexadecimal);
    return first_hash() <= hash && hash < end_hash();
}

std::filesystem::path Shard::own(const std::filesystem::path& file) const {
    if (count == 1) {
        return file;
    }
    return file.parent_path() /
           fmt::format("{}.{}-of-{}{}", file.stem().native(), index, count, file.extension().native());
}

}  // namespace pdftx::batch
