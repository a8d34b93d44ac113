// A document divided into what the memory says and what is still open.
#pragma once

#include "memory/memory.hpp"
#include "translate/recall.hpp"
#include "translate/translator.hpp"

namespace pdftx::memory {

class Division {
public:
    /// Where the memory has some sentences of a paragraph that is cached whole, the cache supplies the others.
    /// `recall` may be null.
    Division(const Memory& memory, const std::vector<Paragraph>& paragraphs, translate::Recall* recall,
             const text::LanguagePair& languages, cache::Privacy privacy);

    /// What is still to translate of `segments`, which are the paragraphs'.
    [[nodiscard]] std::span<const text::Segment> open(std::span<const text::Segment> segments) const {
        return open_ ? *open_ : segments;
    }

    /// The result for all paragraphs, given that for `open`.
    [[nodiscard]] translate::Result complete(translate::Result result) const;

    /// Whether the memory has any of this paragraph.
    [[nodiscard]] bool is_approved(std::size_t paragraph) const;

private:
    struct Part {
        text::Segment source;
        std::optional<translate::Outcome> known;
        std::size_t begin = 0;  ///< Its sentences.
        std::size_t end = 0;
    };
    using Parts = std::vector<Part>;

    static Parts divide(const Memory& memory, const Paragraph& paragraph);
    static void fill_from(const text::Segment& translation, const text::LanguagePair& languages, Parts& parts);

    std::vector<Parts> parts_;                        ///< By paragraph; none if it is open as a whole.
    std::optional<std::vector<text::Segment>> open_;  ///< None if it is everything.
    std::vector<std::string> recalled_keys_;
};

}  // namespace pdftx::memory
