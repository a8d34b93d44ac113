// The recurring terms and abbreviations of a set of documents. Without a dictionary, a term is a run of up to three
// words with no function word among them, which an article has introduced somewhere.
#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "text/segment.hpp"

namespace pdftx::review {

struct RecurringTerm {
    std::string text;
    std::size_t count = 0;
    std::string example;
};

class TermCounter {
public:
    void add(const text::Segment& paragraph);

    /// The weightiest first. A term that hardly occurs outside a longer one is left out.
    [[nodiscard]] std::vector<RecurringTerm> terms() const;

private:
    struct Tally : RecurringTerm {
        std::size_t after_article = 0;
        std::size_t word_count = 0;
    };

    void count(std::u32string_view sentence, std::size_t begin, std::size_t end, std::size_t word_count,
               bool follows_article);

    std::unordered_map<std::string, Tally> tallies_;  ///< By the lower-case spelling.
};

}  // namespace pdftx::review
