#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

#include "typeset/shaper.hpp"

namespace pdftx::typeset {

/// A language's hyphenation patterns, read when the first word needs them. Safe to share between threads.
class Patterns {
public:
    explicit Patterns(std::string language);
    ~Patterns();

    /// The numbers of letters that may stand before a hyphen, rising. None if no patterns are installed.
    std::vector<std::size_t> split(std::u32string_view word);

private:
    struct Dictionary;

    std::string language_;
    std::once_flag loaded_;
    std::unique_ptr<Dictionary> dictionary_;
};

/// Remembers the words of one document. Use it from one thread at a time.
class Hyphenator {
public:
    explicit Hyphenator(Patterns& patterns) : patterns_(patterns) {}

    /// The clusters that may follow a hyphen, in the word that `cluster` belongs to, rising.
    std::vector<std::size_t> breaks_in_word(const ShapedText& text, std::size_t cluster);

private:
    Patterns& patterns_;
    std::unordered_map<std::u32string, std::vector<std::size_t>> known_;
};

}  // namespace pdftx::typeset
