// The running totals behind `cache stats`. They outlive the entries that earned them.
#pragma once

#include "cache/database.hpp"
#include "cache/savings.hpp"

namespace pdftx::cache {

/// Bookkeeping that a killed run can afford to lose is written this many rows at a time.
constexpr std::size_t rows_a_transaction = 1000;

/// `store` is "files" or "paragraphs".
inline void add_to_tally(Transaction& transaction, std::string_view store, const Savings& savings) {
    // A miss may be taken back after the tally was cleared.
    transaction.execute(
        "UPDATE tallies SET hits = hits + ?, misses = max(misses + ?, 0), requests_saved = requests_saved + ?, "
        "characters_saved = characters_saved + ? WHERE store = ?",
        savings.hits, savings.misses, savings.requests, savings.characters, store);
}

}  // namespace pdftx::cache
