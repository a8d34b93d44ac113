#include "memory/passages.hpp"

#include <algorithm>

#include "text/edit.hpp"
#include "text/written_form.hpp"
#include "translate/sentences.hpp"

namespace pdftx::memory {

/// FNV-1a.
Digest digest_of(const text::Segment& segment) {
    Digest digest = 0xCBF29CE484222325;
    for (const unsigned char byte : text::wording_of(segment)) {
        digest = (digest ^ byte) * 0x100000001B3;
    }
    return digest;
}

text::Segment Paragraph::spelt_out(const text::Segment& part) const {
    text::Segment spelt;
    for (const text::Piece& piece : part.pieces) {
        spelt.append_text(piece.placeholder != 0 ? formulas.at(piece.placeholder - 1) : piece.text, piece.style);
    }
    return spelt;
}

/// By one language's rules, whatever the source's is: the digests are made before that is known.
std::vector<text::Segment> sentences_of(const text::Segment& segment) {
    static const text::Language english = text::Language::parse("en");
    return translate::cut_into_sentences(segment, english, 3);
}

text::Segment joined(const std::vector<text::Segment>& parts, std::size_t begin, std::size_t end) {
    text::Segment whole;
    for (std::size_t index = begin; index < end; ++index) {
        for (const text::Piece& piece : parts[index].pieces) {
            text::append(whole, piece);
        }
    }
    return whole;
}

std::vector<Digest> passages_of(const std::vector<Paragraph>& paragraphs) {
    std::vector<Digest> digests;
    for (const Paragraph& paragraph : paragraphs) {
        const auto add = [&](const text::Segment& passage) {
            digests.push_back(digest_of(passage));
            if (!paragraph.formulas.empty()) {
                digests.push_back(digest_of(paragraph.spelt_out(passage)));
            }
        };
        add(paragraph.segment);
        const std::vector<text::Segment> sentences = sentences_of(paragraph.segment);
        for (std::size_t begin = 0; begin < sentences.size(); ++begin) {
            for (std::size_t end = std::min(begin + most_sentences_in_a_row, sentences.size()); end > begin; --end) {
                add(joined(sentences, begin, end));
            }
        }
    }
    std::ranges::sort(digests);
    digests.erase(std::ranges::unique(digests).begin(), digests.end());
    return digests;
}

}  // namespace pdftx::memory
