#include "rewrite/wording.hpp"

#include <algorithm>

#include <unicode/locid.h>
#include <unicode/unistr.h>

#include "base/unicode.hpp"

namespace pdftx::rewrite {
namespace {

using layout::Span;
using layout::Style;

constexpr auto npos = std::u32string::npos;

bool is_kept(const Span& span) {
    return span.kind != Span::Kind::words;
}

/// Numbers travel in their sentence, but one that is a link must be found again.
std::vector<Span> with_numbers_as_words(std::vector<Span> spans) {
    std::vector<Span> joined;
    for (Span& span : spans) {
        if (span.kind == Span::Kind::literal && span.style.link < 0 && std::ranges::none_of(span.text, is_letter)) {
            span.kind = Span::Kind::words;
        }
        if (!joined.empty() && !is_kept(joined.back()) && !is_kept(span) && joined.back().style == span.style) {
            joined.back().text += span.text;
        } else {
            joined.push_back(std::move(span));
        }
    }
    return joined;
}

/// As the commas in "[3, 7, 12]" do. One placeholder is safer than three.
bool only_joins(const Span& span) {
    return !is_kept(span) && span.text.find_first_not_of(U" ,-–") == npos;
}

/// Every style is a pair of tags for a service to trip over, so those that a reader would not miss are dropped.
Style style_worth_keeping(const Span& span, const Style& own, bool mixes_scripts) {
    Style style = span.style;
    if (span.text.find_first_not_of(U" .,;:()[]“”\"'-–—，。、：（）") == npos) {
        return (style.link >= 0 || style.highlight) && span.text != U" " ? style : own;
    }
    style.narrow = own.narrow;
    style.light = own.light;
    if (mixes_scripts) {  // Each script has its own font, which is no emphasis.
        style.serif = own.serif;
        style.monospace = own.monospace;
    }
    return style;
}

int number_of(const Style& style, Legend& legend) {
    if (std::ranges::find(legend.styles, style) == legend.styles.end()) {
        legend.styles.push_back(style);
    }
    return static_cast<int>(std::ranges::find(legend.styles, style) - legend.styles.begin());
}

void append_words(std::u32string_view words, int style, text::Segment& segment) {
    const std::size_t begin = std::min(words.find_first_not_of(U' '), words.size());
    const std::size_t end = std::max(words.find_last_not_of(U' ') + 1, begin);
    segment.append_text(to_utf8(words.substr(0, begin)));
    segment.append_text(to_utf8(words.substr(begin, end - begin)), style);
    segment.append_text(to_utf8(words.substr(end)));
}

}  // namespace

text::Segment to_segment(std::vector<Span> spans, const Style& own_style, Legend& legend) {
    constexpr char32_t after_european_scripts = 0x590;
    const bool mixes_scripts = std::ranges::any_of(spans, [](const Span& span) {
        return !is_kept(span) && std::ranges::any_of(span.text, [](char32_t c) {
            return c >= after_european_scripts && (c < 0x2000 || c >= 0x2E80);
        });
    });
    spans = with_numbers_as_words(std::move(spans));
    legend = {.styles = {own_style}};
    text::Segment segment;
    for (auto span = spans.begin(); span != spans.end();) {
        if (!is_kept(*span)) {
            append_words(span->text, number_of(style_worth_keeping(*span, own_style, mixes_scripts), legend), segment);
            ++span;
            continue;
        }
        auto end =
            std::find_if_not(span, spans.end(), [](const Span& next) { return is_kept(next) || only_joins(next); });
        while (!is_kept(*(end - 1))) {
            --end;
        }
        legend.kept.emplace_back(std::make_move_iterator(span), std::make_move_iterator(end));
        segment.append_placeholder(static_cast<int>(legend.kept.size()));
        span = end;
    }
    return segment;
}

void match_capitals(const text::Segment& source, std::vector<Span>& translation, const std::string& language) {
    constexpr std::ptrdiff_t longest_acronym = 5;
    const std::u32string text = to_utf32(source.plain_text());
    const auto capitals = std::ranges::count_if(text, is_upper);
    if (capitals <= longest_acronym || capitals < std::ranges::count_if(text, is_letter)) {
        return;
    }
    for (Span& span : translation) {
        if (!is_kept(span)) {
            std::string upper;
            icu::UnicodeString::fromUTF8(to_utf8(span.text)).toUpper(icu::Locale(language.c_str())).toUTF8String(upper);
            span.text = to_utf32(upper);
        }
    }
}

std::vector<Span> to_spans(const text::Segment& translation, const Legend& legend) {
    std::vector<Span> spans;
    std::vector<bool> placed(legend.kept.size());
    const auto place = [&](std::size_t index) {
        if (index < placed.size() && !placed[index]) {
            placed[index] = true;
            spans.insert(spans.end(), legend.kept[index].begin(), legend.kept[index].end());
        }
    };
    for (const text::Piece& piece : translation.pieces) {
        if (piece.placeholder != 0) {
            place(piece.placeholder - 1);
        } else if (!piece.text.empty()) {
            const auto style = static_cast<std::size_t>(piece.style);
            spans.push_back(
                {.text = to_utf32(piece.text), .style = legend.styles[style < legend.styles.size() ? style : 0]});
        }
    }
    for (std::size_t index = 0; index < placed.size(); ++index) {
        place(index);
    }
    return spans;
}

}  // namespace pdftx::rewrite
