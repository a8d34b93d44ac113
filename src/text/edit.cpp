#include "text/edit.hpp"

#include <algorithm>
#include <memory>
#include <optional>

#include <unicode/brkiter.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include "base/unicode.hpp"

namespace pdftx::text {
namespace {

/// A shorter sentence is worth more whole than any limit that it might break.
constexpr std::size_t long_sentence_characters = 300;

using MakeBreaker = icu::BreakIterator* (*)(const icu::Locale&, UErrorCode&);

/// The inner boundary nearest the middle, in bytes.
std::optional<std::size_t> middle_boundary(const std::string& text, MakeBreaker make_breaker) {
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::BreakIterator> breaker(make_breaker(icu::Locale::getRoot(), status));
    const icu::LocalUTextPointer view(utext_openUTF8(nullptr, text.data(), std::ssize(text), &status));
    if (U_FAILURE(status)) {
        return std::nullopt;
    }
    breaker->setText(view.getAlias(), status);
    const int size = static_cast<int>(text.size());
    const int middle = size / 2;
    const int after = breaker->following(middle);
    const int before = breaker->previous();
    const int nearest = before > 0 && (after >= size || middle - before < after - middle) ? before : after;
    return nearest > 0 && nearest < size ? std::optional<std::size_t>(nearest) : std::nullopt;
}

bool is_blank(char byte) {
    return static_cast<unsigned char>(byte) <= ' ';
}

}  // namespace

std::size_t count_letters(const Segment& segment) {
    return std::ranges::count_if(to_utf32(segment.plain_text()),
                                 [](char32_t character) { return u_isalpha(static_cast<UChar32>(character)) != 0; });
}

bool has_styles(const Segment& segment) {
    return std::ranges::any_of(segment.pieces, [](const Piece& piece) { return piece.style != 0; });
}

std::vector<int> placeholders_of(const Segment& segment) {
    std::vector<int> numbers;
    for (const Piece& piece : segment.pieces) {
        if (piece.placeholder != 0) {
            numbers.push_back(piece.placeholder);
        }
    }
    std::ranges::sort(numbers);
    return numbers;
}

void append(Segment& segment, const Piece& piece) {
    if (piece.placeholder != 0) {
        segment.append_placeholder(piece.placeholder);
    } else {
        segment.append_text(piece.text, piece.style);
    }
}

Segment without_styles(const Segment& segment) {
    Segment result;
    for (const Piece& piece : segment.pieces) {
        append(result, {.text = piece.text, .placeholder = piece.placeholder});
    }
    return result;
}

Segment with_tidy_spaces(const Segment& segment) {
    Segment result;
    std::optional<int> pending_space;  // Its style.
    const auto put_pending_space = [&] {
        if (pending_space && !result.pieces.empty()) {
            result.append_text(" ", *pending_space);
        }
        pending_space.reset();
    };
    for (const Piece& piece : segment.pieces) {
        if (piece.placeholder != 0) {
            put_pending_space();
            result.append_placeholder(piece.placeholder);
        }
        for (const char& byte : piece.text) {
            if (is_blank(byte)) {
                pending_space = pending_space.value_or(piece.style);
            } else {
                put_pending_space();
                result.append_text({&byte, 1}, piece.style);
            }
        }
    }
    return result;
}

std::vector<Segment> cut_in_two(const Segment& segment) {
    const std::string text = segment.plain_text();
    auto boundary = middle_boundary(text, icu::BreakIterator::createSentenceInstance);
    if (!boundary && count_characters(text) > long_sentence_characters) {
        boundary = middle_boundary(text, icu::BreakIterator::createLineInstance);
    }
    if (!boundary) {
        return {};
    }
    std::vector<Segment> halves(2);
    std::size_t room = *boundary;
    for (const Piece& piece : segment.pieces) {
        if (piece.placeholder != 0) {
            halves[room > 0 ? 0 : 1].append_placeholder(piece.placeholder);
        }
        const std::size_t head = std::min(room, piece.text.size());
        halves[0].append_text(piece.text.substr(0, head), piece.style);
        halves[1].append_text(piece.text.substr(head), piece.style);
        room -= head;
    }
    return halves;
}

std::vector<Segment> cut_at_placeholders(const Segment& segment) {
    std::vector<Segment> parts;
    for (const Piece& piece : segment.pieces) {
        if (parts.empty() || piece.placeholder != 0 || parts.back().pieces.back().placeholder != 0) {
            parts.emplace_back();
        }
        parts.back().pieces.push_back(piece);
    }
    return parts;
}

}  // namespace pdftx::text
