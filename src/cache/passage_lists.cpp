#include "cache/passage_lists.hpp"

#include <charconv>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace pdftx::cache {

std::optional<std::vector<std::uint64_t>> PassageLists::find(const std::string& key) const {
    constexpr std::size_t digits = 16;
    Transaction transaction = database_.read();
    Statement row = transaction.query("SELECT digests FROM passages WHERE key = ?", key);
    if (!row.next()) {
        return std::nullopt;
    }
    const std::string text = row.text(0);
    std::vector<std::uint64_t> digests(text.size() / digits);
    for (std::size_t index = 0; index < digests.size(); ++index) {
        std::from_chars(&text[index * digits], &text[(index + 1) * digits], digests[index], 16);
    }
    return digests;
}

void PassageLists::store(const std::string& key, const std::string& source_sha256,
                         const std::vector<std::uint64_t>& digests) {
    Transaction transaction = database_.write();
    transaction.execute("INSERT OR REPLACE INTO passages VALUES (?, ?, ?)", key, source_sha256,
                        fmt::format("{:016x}", fmt::join(digests, "")));
    transaction.commit();
}

}  // namespace pdftx::cache
