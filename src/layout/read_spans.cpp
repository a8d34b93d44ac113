#include <unicode/normalizer2.h>

#include "layout/characters.hpp"
#include "layout/logical_order.hpp"
#include "layout/passage.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// A formula or piece of code longer than this may break at its spaces, and after the slashes of a path.
constexpr double longest_unbroken = 7;

/// A size counts as a style of its own when it differs by more than this share.
constexpr double size_step = 0.15;

/// This many of a page's lines show its producer's habits.
constexpr std::size_t telling_lines = 200;

class SpanReader {
public:
    SpanReader(const Plane& plane, const Paragraph& paragraph) : plane_(plane), paragraph_(paragraph) {
        const auto& annotations = plane.page->annotations;
        for (std::size_t number = 0; number < annotations.size(); ++number) {
            const Rect box = plane.from_page.apply(annotations[number].box);
            // A link over a whole block belongs to the place, not to some words.
            if (annotations[number].is_link && box.touches(paragraph.box) && box.height() < 2.5 * paragraph.size) {
                links_.emplace_back(static_cast<int>(number), box);
            }
            for (const Rect& marked : box.touches(paragraph.box) ? annotations[number].marked : std::vector<Rect>()) {
                marked_.emplace_back(static_cast<int>(number), plane.from_page.apply(marked));
            }
        }
    }

    [[nodiscard]] std::vector<Span> read(const Line& line) const {
        std::vector<Span> spans;
        const std::vector<Letter> letters = in_logical_order(line, plane_.mirrored);
        for (auto begin = letters.begin(); begin != letters.end();) {
            const Style style = style_of(model_for(begin, letters.end()));
            auto end = begin + 1;
            while (end != letters.end() && end->kind == begin->kind &&
                   (end->kind == Letter::Kind::inset ? annotation_at(links_, *end) == style.link
                                                     : style_of(model_for(end, letters.end())) == style)) {
                ++end;
            }
            if (begin->starts_word && !spans.empty()) {
                spans.push_back({.text = U" ", .style = spans.back().style});
            }
            spans.push_back({static_cast<Span::Kind>(begin->kind), spelling({begin, end}), style});
            if (begin->kind == Letter::Kind::inset) {
                spans.back().insets = insets_of(line, {begin, end});
            }
            begin = end;
        }
        return spans;
    }

    [[nodiscard]] Inset inset_of(const Line& line, std::span<const Letter> letters) const {
        Rect box;
        for (const Letter& letter : letters) {
            box.add(letter.box());
        }
        std::vector<const pdf::Shape*> bars;
        for (const std::uint32_t bar : line.bars) {
            if (plane_.shapes[bar].box.overlap_x(box) > -line.size / 5) {
                bars.push_back(&plane_.shapes[bar]);
                box.add(bars.back()->box);
            }
        }
        const Matrix to_inset = plane_.mirrored ? Matrix{-1, 0, 0, 1, box.x1, -line.baseline}
                                                : Matrix::translation(-box.x0, -line.baseline);
        Inset inset{.width = box.width()};
        for (const Letter& letter : letters) {
            for (std::uint32_t number = letter.number; number != Plane::none; number = plane_.companion[number]) {
                if (const pdf::Glyph& glyph = plane_.page->glyphs[number]; glyph.text != U" ") {
                    inset.marks.push_back({glyph.font->id, glyph.code, 0, glyph.matrix * plane_.from_page * to_inset,
                                           glyph.ink, 0, glyph.text.empty() ? U'\uFFFD' : glyph.text[0], glyph.piece});
                }
            }
        }
        for (const std::uint32_t icon : plane_.icons) {
            if (const Point middle = plane_.shapes[icon].box.centre(); box.contains(middle)) {
                inset.icons.push_back({plane_.page->index, icon, plane_.from_page * to_inset});
            }
        }
        for (const pdf::Shape* bar : bars) {
            inset.bars.push_back({to_inset.apply(bar->box), bar->ink});
        }
        return inset;
    }

private:
    using Annotations = std::vector<std::pair<int, Rect>>;

    /// A drop cap takes its word's style, and so does a capital that is no larger than the small letters after it.
    static const Letter& model_for(std::vector<Letter>::const_iterator letter,
                                   std::vector<Letter>::const_iterator end) {
        const auto next = letter + 1;
        const bool opens_word = next != end && is_upper(letter->first) && is_lower(next->first) && !next->starts_word &&
                                next->glyph->font == letter->glyph->font && next->size == letter->size;
        return opens_word || (next != end && letter->is_drop_cap) ? *next : *letter;
    }

    static int annotation_at(const Annotations& annotations, const Letter& letter) {
        for (const auto& [number, box] : annotations) {
            if (box.contains(letter.box().centre())) {
                return number;
            }
        }
        return -1;
    }

    [[nodiscard]] Style style_of(const Letter& letter) const {
        const pdf::Font& font = *letter.glyph->font;
        const double size = letter.size / paragraph_.size;
        // Capitals of two sizes are small capitals, not two styles.
        const bool has_own_size = std::abs(size - 1) > (is_upper(letter.first) ? 2.5 : 1) * size_step;
        const int link = annotation_at(links_, letter);
        const int marked = annotation_at(marked_, letter);
        const bool is_highlighted =
            letter.ground != Plane::none && plane_.shapes[letter.ground].kind == pdf::Shape::Kind::fill;
        return {.bold = letter.bold,
                .italic = font.italic,
                .serif = font.serif,
                .monospace = font.monospace,
                .narrow = font.narrow,
                .light = font.light,
                .underline = letter.underline,
                .struck = letter.struck,
                .size = has_own_size && letter.kind != Letter::Kind::inset ? std::round(size * 20) / 20 : 1,
                .ink = letter.glyph->plain_ink,
                .highlight = is_highlighted ? std::optional(plane_.shapes[letter.ground].ink) : std::nullopt,
                .link = link,
                .marked = marked,
                .annotations_page = link < 0 && marked < 0 ? 0 : paragraph_.page};
    }

    static std::u32string spelling(std::span<const Letter> letters) {
        std::u32string text;
        for (const Letter& letter : letters) {
            if (letter.starts_word && !text.empty()) {
                text += U' ';
            }
            // Typewriter habits spell a double quote as two single ones.
            if (is_one_of(letter.first, U"‘’") && text.ends_with(letter.first)) {
                text.back() = letter.first == U'‘' ? U'“' : U'”';
                continue;
            }
            text += letter.glyph->text;
            if (letter.accent != 0 && letter.first != 0) {
                UErrorCode status = U_ZERO_ERROR;
                const char32_t base = text.back() == U'ı' ? U'i' : text.back();
                const UChar32 composed = icu::Normalizer2::getNFCInstance(status)->composePair(
                    static_cast<UChar32>(base), static_cast<UChar32>(letter.accent));
                text.pop_back();
                text += composed > 0 ? std::u32string(1, composed) : std::u32string{base, letter.accent};
            }
        }
        return text;
    }

    [[nodiscard]] std::vector<Inset> insets_of(const Line& line, std::span<const Letter> letters) const {
        const bool may_break =
            letters.back().x1 - letters.front().x0 > longest_unbroken * line.size && !plane_.mirrored;
        const auto is_break = [&](const Letter& before, const Letter& after) {
            const Rect gap = Rect{before.x1, 0, after.x0, 0}.grown(line.size / 4, 0);
            return may_break && !after.script &&
                   (after.starts_word || (before.first == U'/' && before.glyph->font->monospace)) &&
                   std::ranges::none_of(line.bars, [&](auto bar) { return plane_.shapes[bar].box.overlap_x(gap) > 0; });
        };
        std::vector<Inset> insets;
        for (auto begin = letters.begin(); begin != letters.end();) {
            const auto last = std::adjacent_find(begin, letters.end(), is_break);
            const auto end = last == letters.end() ? last : last + 1;
            insets.push_back(inset_of(line, {begin, end}));
            insets.back().gap_before = begin == letters.begin() ? 0 : std::max(begin->x0 - (begin - 1)->x1, 0.0);
            begin = end;
        }
        return insets;
    }

    const Plane& plane_;
    const Paragraph& paragraph_;
    Annotations links_;
    Annotations marked_;
};

Style commonest_style(const std::vector<Span>& spans) {
    std::vector<std::pair<Style, std::size_t>> counts;
    for (const Span& span : spans) {
        auto found = std::ranges::find(counts, span.style, &std::pair<Style, std::size_t>::first);
        std::size_t& count = found == counts.end() ? counts.emplace_back(span.style, 0).second : found->second;
        count += span.kind == Span::Kind::words ? span.text.size() : 0;
    }
    // Words that a service leaves without a style must not be highlighted or struck out for that.
    const auto rank = [](const auto& entry) {
        return std::pair(entry.second > 0 && !entry.first.struck && !entry.first.highlight && entry.first.marked < 0,
                         entry.second);
    };
    return std::ranges::max_element(counts, {}, rank)->first;
}

bool has_drawn_space_after(const Plane& plane, const Letter& letter) {
    const std::uint32_t next = letter.number == Plane::none ? Plane::none : plane.companion[letter.number];
    return next != Plane::none && plane.page->glyphs[next].text == U" ";
}

/// Korean lines may end inside a word. That shows only where the other line ends have their spaces drawn.
bool ends_inside_word(const Plane& plane, const Line& line, const Line& next) {
    const auto ends_in_space = [&plane](const Line& other) {
        return has_drawn_space_after(plane, other.letters.back());
    };
    return is_hangul(line.letters.back().first) && is_hangul(next.letters.front().first) && !ends_in_space(line) &&
           std::ranges::any_of(std::span(plane.lines).first(std::min(plane.lines.size(), telling_lines)),
                               ends_in_space);
}

void note_glyphs(const Plane& plane, std::span<const Letter> letters, std::vector<std::uint32_t>& glyphs,
                 Paragraph& paragraph) {
    std::ranges::copy(glyphs_of(plane, letters), std::back_inserter(glyphs));
    for (const Letter& letter : letters) {
        if (letter.ground != Plane::none && (paragraph.shapes.empty() || paragraph.shapes.back() != letter.ground)) {
            paragraph.shapes.push_back(letter.ground);
        }
    }
}

}  // namespace

Inset as_drawn(const Plane& plane, const Line& line) {
    const Paragraph none;
    return SpanReader(plane, none).inset_of(line, line.letters);
}

void read_spans(const Plane& plane, const Block& block, Paragraph& paragraph) {
    const SpanReader reader(plane, paragraph);
    std::vector<std::uint32_t> glyphs;
    const Line* before = nullptr;
    for (const std::uint32_t number : block) {
        const Line& line = plane.lines[number];
        append_across_break(paragraph.spans, reader.read(line),
                            before != nullptr && ends_inside_word(plane, *before, line));
        before = &line;
        note_glyphs(plane, line.letters, glyphs, paragraph);
        note_glyphs(plane, line.leader, glyphs, paragraph);
        paragraph.shapes.insert(paragraph.shapes.end(), line.bars.begin(), line.bars.end());
        paragraph.shapes.insert(paragraph.shapes.end(), line.decorations.begin(), line.decorations.end());
        if (const auto& dots = line.leader; !dots.empty()) {
            const double pitch = (dots.back().x0 - dots[1].x0) / static_cast<double>(dots.size() - 2);
            paragraph.leader = {reader.inset_of(line, std::span(dots).last(1)), dots.back().x0, pitch, line.baseline};
        }
    }
    if (plane.mirrored) {
        fix_mirrored_brackets(paragraph.spans);
    }
    paragraph.style = commonest_style(paragraph.spans);
    paragraph.glyphs = pdf::GlyphSet(std::move(glyphs));
}

}  // namespace pdftx::layout
