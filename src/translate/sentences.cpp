#include "translate/sentences.hpp"

#include <memory>

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include "base/unicode.hpp"

namespace pdftx::translate {
namespace {

using text::Segment;

char32_t last_of(const Segment& segment) {
    const std::u32string text = segment.pieces.empty() ? U"" : to_utf32(segment.pieces.back().text);
    return text.empty() ? 0 : text.back();
}

bool ends_in_full_stop(const Segment& segment) {
    return last_of(segment) == U'.' || last_of(segment) == U'。';
}

/// A footnote mark may follow it.
bool ends_in_punctuation(Segment segment) {
    if (!segment.pieces.empty() && segment.pieces.back().placeholder != 0) {
        segment.pieces.pop_back();
    }
    return u_ispunct(static_cast<UChar32>(last_of(segment))) != 0;
}

Segment with_full_stop(Segment segment) {
    segment.append_text(is_unspaced(last_of(segment)) ? "。" : ".");
    return segment;
}

Segment without_full_stop(Segment segment) {
    std::string& text = segment.pieces.back().text;
    text.resize(text.size() - U8_LENGTH(last_of(segment)));
    if (text.empty()) {
        segment.pieces.pop_back();
    }
    return segment;
}

}  // namespace

std::vector<Segment> cut_into_sentences(const Segment& segment, const text::Language& language, std::size_t shortest) {
    std::string text;
    for (const text::Piece& piece : segment.pieces) {
        // As a capital, a placeholder may open a sentence. Before a stop it would be taken for an initial.
        if (piece.text.starts_with('.') && text.ends_with('X')) {
            text.back() = '0';
        }
        const bool is_footnote_mark = text.ends_with('.') || text.ends_with(".)");
        text += piece.placeholder == 0 ? piece.text : is_footnote_mark ? ")" : "X";
    }
    UErrorCode status = U_ZERO_ERROR;
    const icu::Locale knowing_abbreviations((language.base() + "@ss=standard").c_str());
    const std::unique_ptr<icu::BreakIterator> breaker(
        icu::BreakIterator::createSentenceInstance(knowing_abbreviations, status));
    const icu::LocalUTextPointer view(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    if (U_FAILURE(status)) {
        return {segment};
    }
    breaker->setText(view.getAlias(), status);

    std::vector<Segment> sentences;
    std::size_t at = 0;
    std::size_t end = 0;
    for (const text::Piece& piece : segment.pieces) {
        for (std::string_view rest = piece.placeholder != 0 ? std::string_view("X") : piece.text; !rest.empty();) {
            if (at == end) {
                const int next = breaker->following(static_cast<int>(std::min(at + shortest, text.size())));
                end = next == icu::BreakIterator::DONE || next + shortest > text.size() ? text.size() : next;
                sentences.emplace_back();
            }
            const std::size_t length = std::min(rest.size(), end - at);
            if (piece.placeholder != 0) {
                sentences.back().append_placeholder(piece.placeholder);
            } else {
                sentences.back().append_text(rest.substr(0, length), piece.style);
            }
            rest.remove_prefix(length);
            at += length;
        }
    }
    return sentences;
}

Segment with_other_ending(const Segment& sentence) {
    return ends_in_full_stop(sentence)     ? without_full_stop(sentence)
           : ends_in_punctuation(sentence) ? sentence
                                           : with_full_stop(sentence);
}

Segment with_ending_of(const Segment& sentence, Segment translation) {
    if (ends_in_full_stop(sentence)) {
        const bool has_its_own =
            std::u32string_view(U".。!?！？।؟…").find(last_of(translation)) != std::u32string_view::npos;
        return has_its_own ? translation : with_full_stop(std::move(translation));
    }
    return !ends_in_punctuation(sentence) && ends_in_full_stop(translation) ? without_full_stop(std::move(translation))
                                                                            : translation;
}

}  // namespace pdftx::translate
