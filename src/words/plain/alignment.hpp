// Which tokens of a reply answer which of its source, judged without a dictionary: by placeholders, numbers, names,
// cognates and punctuation that come in the same order, at about the same distances. Linear in the paragraph.
#pragma once

#include <optional>
#include <vector>

#include "words/plain/tokens.hpp"

namespace pdftx::words::plain {

class Alignment {
public:
    /// One sentence, or several where the reply has joined or split them.
    struct Sentence {
        Range source;
        Range reply;
    };

    Alignment(const Text& source, const Text& reply);

    [[nodiscard]] const Tokens& source() const { return source_; }
    [[nodiscard]] const Tokens& reply() const { return reply_; }

    /// The reply's token for one of the source. Most have none.
    [[nodiscard]] std::optional<std::size_t> partner_of(std::size_t token) const { return partners_[token]; }

    /// They cover both texts.
    [[nodiscard]] const std::vector<Sentence>& sentences() const { return sentences_; }
    [[nodiscard]] const Sentence& sentence_of(std::size_t token) const;

    /// The reply's characters for each of the source.
    [[nodiscard]] double growth() const { return growth_; }

private:
    Tokens source_;
    Tokens reply_;
    double growth_;
    std::vector<std::optional<std::size_t>> partners_;
    std::vector<Sentence> sentences_;
};

}  // namespace pdftx::words::plain
