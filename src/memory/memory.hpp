// The approved translations of a run.
#pragma once

#include <atomic>
#include <unordered_map>

#include "memory/files.hpp"
#include "memory/passages.hpp"

namespace pdftx::memory {

/// Those into one language. Thread-safe.
class Memory {
public:
    /// The entries must outlive it.
    explicit Memory(std::span<const Entry> entries);

    [[nodiscard]] bool empty() const { return entries_.empty(); }

    /// Of a passage of the paragraph, in the paragraph's styles and placeholders.
    [[nodiscard]] std::optional<text::Segment> translation_of(const text::Segment& passage,
                                                              const Paragraph& paragraph) const;

    /// Changes with any entry for one of these passages, and counts those as used. Empty if there is none.
    [[nodiscard]] std::string stamp_for(std::span<const Digest> passages) const;

    [[nodiscard]] std::size_t count_used() const { return count_used_; }

private:
    [[nodiscard]] const Entry* find(const text::Segment& passage) const;

    std::span<const Entry> entries_;
    std::unordered_map<Digest, std::size_t> by_digest_;
    mutable std::vector<std::atomic<bool>> is_used_;
    mutable std::atomic<std::size_t> count_used_ = 0;
};

class Memories {
public:
    /// The entries must outlive it.
    explicit Memories(const EntriesByLanguage& entries);

    [[nodiscard]] const Memory& of(const text::Language& target) const;
    [[nodiscard]] std::size_t count_used() const;

private:
    std::map<std::string, Memory> by_tag_;
    Memory none_{{}};
};

}  // namespace pdftx::memory
