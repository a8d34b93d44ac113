// Pages of made-up glyphs, each half an em wide (Han letters a whole one). Places are given from the top left.
#pragma once

#include <gmock/gmock.h>

#include "base/unicode.hpp"
#include "layout/passage.hpp"

namespace pdftx::test {

using testing::ElementsAre;

inline const pdf::Font roman{};
inline const pdf::Font bold{.bold = true};
inline const pdf::Font italic{.italic = true};
inline const pdf::Font maths{.italic = true, .maths = true};
inline const pdf::Font code{.monospace = true};

struct Pen {
    const pdf::Font* font = &roman;
    double size = 10;
    double rise = 0;
    double spacing = 0;
    std::uint32_t block = 0;
};

/// Words as they are, literals in [[ ]] and insets in { }.
inline std::string spelt(const std::vector<layout::Span>& spans) {
    std::string text;
    for (const layout::Span& span : spans) {
        const std::string said = to_utf8(span.text);
        using enum layout::Span::Kind;
        text += span.kind == inset ? "{" + said + "}" : (span.kind == literal ? "[[" + said + "]]" : said);
    }
    return text;
}

class Sheet {
public:
    static constexpr double height = 800;

    Sheet& at(double x, double baseline) {
        pen_ = {x, baseline};
        return *this;
    }

    Sheet& write(std::string_view text, const Pen& pen = {}) {
        for (const char32_t letter : to_utf32(text)) {
            const double advance = is_unspaced(letter) ? 1 : 0.5;
            if (letter != U' ') {
                page.glyphs.push_back({.text = letter == U'\uFFFD' ? U"" : std::u32string(1, letter),
                                       .matrix = {pen.size, 0, 0, pen.size, pen_.x, height - pen_.y + pen.rise},
                                       .advance = advance,
                                       .font = pen.font,
                                       .code = {letter, 2},
                                       .block = pen.block});
            }
            pen_.x += (letter == U' ' ? 0.3 : advance) * pen.size + pen.spacing;
        }
        return *this;
    }

    Sheet& lines(double x, double baseline, const std::vector<std::string>& texts, const Pen& pen = {}) {
        for (const std::string& text : texts) {
            at(x, baseline).write(text, pen);
            baseline += 1.2 * pen.size;
        }
        return *this;
    }

    Sheet& shape(pdf::Shape::Kind kind, const Rect& box) {
        page.shapes.push_back(
            {.kind = kind, .box = {box.x0, height - box.y1, box.x1, height - box.y0}, .ink = 1, .erasable = true});
        return *this;
    }
    Sheet& rule(const Rect& box) { return shape(pdf::Shape::Kind::rule, box); }

    [[nodiscard]] std::vector<layout::Paragraph> paragraphs() const { return layout::find_paragraphs(page).paragraphs; }

    [[nodiscard]] std::vector<std::string> texts() const {
        std::vector<std::vector<layout::Span>> all;
        for (const layout::Paragraph& paragraph : paragraphs()) {
            all.push_back(paragraph.spans);
        }
        layout::resolve_hyphens(all);
        std::vector<std::string> result(all.size());
        std::ranges::transform(all, result.begin(), spelt);
        return result;
    }

    pdf::Page page{.box = {0, 0, 600, height}};

private:
    Point pen_;
};

/// Lines of one width, which read as running text.
inline const std::string opening = "The barges went down a river in the early dawn and";
inline const std::string middle = "the horses went with a driver on the banks next to";
inline const std::string ending = "the water.";
inline const std::string whole = opening + " " + middle + " " + ending;

}  // namespace pdftx::test
