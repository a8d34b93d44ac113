#include "text/glossary.hpp"

#include <algorithm>

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include "base/sha256.hpp"
#include "base/unicode.hpp"

namespace pdftx::text {
namespace {

UChar32 code(char32_t character) {
    return static_cast<UChar32>(character);
}

/// Typesetters curl the apostrophes and tie the spaces that people type plain.
std::uint64_t edge(std::uint32_t node, char32_t character) {
    const char32_t plain = character == U'’' ? U'\'' : character == U'\u2010' ? U'-' : character;
    const UChar32 folded = u_isUWhiteSpace(code(plain)) != 0 ? ' ' : u_foldCase(code(plain), U_FOLD_CASE_DEFAULT);
    return std::uint64_t{node} << 32 | static_cast<std::uint32_t>(folded);
}

/// Chinese, Japanese and Thai do not mark where words end, and Korean joins particles to them.
bool marks_its_words(char32_t character) {
    const bool is_in_word = u_isalnum(code(character)) != 0 || (U_GET_GC_MASK(code(character)) & U_GC_M_MASK) != 0;
    return is_in_word && !is_unspaced(character) && uscript_hasScript(code(character), USCRIPT_THAI) == 0 &&
           uscript_hasScript(code(character), USCRIPT_HANGUL) == 0;
}

bool is_word_edge(std::u32string_view text, std::size_t at) {
    return at == 0 || at == text.size() || !marks_its_words(text[at - 1]) || !marks_its_words(text[at]);
}

bool is_abbreviation(std::u32string_view term) {
    return std::ranges::any_of(term, is_upper) && term.find(U' ') == std::u32string_view::npos &&
           std::ranges::none_of(term, [](char32_t character) { return u_islower(code(character)) != 0; });
}

/// A term that opens a sentence passes its capital on.
std::string replacement_for(const Term& term, std::u32string_view found) {
    if (term.source == term.target) {
        return to_utf8(found);
    }
    std::u32string target = to_utf32(term.target);
    if (is_upper(found.front()) && !is_upper(to_utf32(term.source).front())) {
        target.front() = u_totitle(code(target.front()));
    }
    return to_utf8(target);
}

/// With one byte for each placeholder, as Protection counts.
std::u32string flattened(const Segment& segment) {
    std::string text;
    for (const Piece& piece : segment.pieces) {
        text += piece.placeholder != 0 ? "\x01" : piece.text;
    }
    return to_utf32(text);
}

}  // namespace

Glossary::Glossary(std::vector<Term> terms) : terms_(std::move(terms)) {
    std::ranges::sort(terms_);
    for (std::size_t index = 0; index < terms_.size(); ++index) {
        digest_ = sha256_of_fields({digest_, terms_[index].source, terms_[index].target});
        Node node = 0;
        for (const char32_t character : to_utf32(terms_[index].source)) {
            node = edges_.try_emplace(edge(node, character), edges_.size() + 1).first->second;
        }
        endings_.emplace(node, index);
    }
}

const Term* Glossary::term_at(Node node, std::u32string_view found) const {
    const Term* best = nullptr;
    for (auto [ending, end] = endings_.equal_range(node); ending != end; ++ending) {
        const Term& term = terms_[ending->second];
        const std::u32string source = to_utf32(term.source);
        if (source == found) {
            return &term;
        }
        best = is_abbreviation(source) ? best : &term;
    }
    return best;
}

std::vector<Glossary::Match> Glossary::find(const Segment& segment) const {
    std::vector<Match> matches;
    const std::u32string whole = terms_.empty() ? U"" : flattened(segment);
    const std::u32string_view text = whole;
    for (std::size_t begin = 0, byte = 0; begin < text.size();) {
        const Term* longest = nullptr;
        std::u32string_view found = text.substr(begin, 1);
        Node node = 0;
        for (std::size_t end = begin; end < text.size() && is_word_edge(text, begin);) {
            const auto next = edges_.find(edge(node, text[end++]));
            if (next == edges_.end()) {
                break;
            }
            node = next->second;
            if (const Term* term = is_word_edge(text, end) ? term_at(node, text.substr(begin, end - begin)) : nullptr) {
                longest = term;
                found = text.substr(begin, end - begin);
            }
        }
        const std::size_t first_byte = byte;
        for (const char32_t character : found) {
            byte += U8_LENGTH(character);
        }
        if (longest != nullptr) {
            matches.push_back({longest, {first_byte, byte, replacement_for(*longest, found)}});
        }
        begin += found.size();
    }
    return matches;
}

}  // namespace pdftx::text
