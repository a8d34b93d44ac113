#include "scan/transcript.hpp"

#include <limits>
#include <utility>

#include "layout/box_index.hpp"
#include "scan/bold.hpp"

namespace pdftx::scan {
namespace {

constexpr Matrix turn_over{1, 0, 0, -1, 0, 0};

const pdf::Font letter_font{};
const pdf::Font bold_font{.bold = true};

/// The layout keeps code as it was drawn, which is what a doubtful word needs.
const pdf::Font doubtful_font{.monospace = true};

// In ems. OCR has found the lines already, so a wide space in one is closed up, lest it be taken for a gutter.
constexpr double plain_space = 0.3;
constexpr double widest_space = 1.8;
constexpr double narrowest_word = 0.05;

/// In grey levels: with less, nothing is printed where a layer has a word.
constexpr int least_contrast = 40;

/// With more ink than this around its words, a row is a part of a picture that OCR took for text.
constexpr double most_ink = 0.6;

/// A row with less than this share of its width in sure words stays as it was printed.
constexpr double least_sure = 0.5;

/// In levels of a colour: ink with less between its components is black or white, and paper is one colour.
constexpr int least_colour = 60;
constexpr int same_paper = 2;

bool is_alike(const pdf::Rgb& a, const pdf::Rgb& b) {
    return std::max({std::abs(a.red - b.red), std::abs(a.green - b.green), std::abs(a.blue - b.blue)}) <= same_paper;
}

/// The layout sees a space only as a gap, so a word starts early enough to leave one, however close the next is.
std::vector<double> starts_of(const Row& row) {
    std::vector<double> starts(row.size());
    double latest = std::numeric_limits<double>::infinity();
    for (std::size_t index = row.size(); index-- > 0;) {
        starts[index] = std::min(row[index].x0, latest);
        latest = starts[index] - (plain_space + narrowest_word) * row[index].size;
    }
    return starts;
}

}  // namespace

Transcript::Transcript(pdf::Document& file, const pdf::Raster& raster, const Straightened& words)
    : file_(file),
      paper_(raster, words.to_scan),
      to_page_(words.to_scan * raster.to_page),
      page_{.box = turn_over.apply(paper_.bounds())} {
    std::vector<std::vector<Palette>> palettes;
    for (const Row& row : words.rows) {
        std::ranges::transform(row, std::back_inserter(palettes.emplace_back()),
                               [this](const Word& word) { return paper_.palette_of(word); });
    }
    const std::vector<std::size_t> bold_words = count_bold_words(words.rows, palettes, paper_);
    for (std::size_t index = 0; index < words.rows.size(); ++index) {
        add_row(words.rows[index], palettes[index], bold_words[index]);
    }
    std::vector<Rect> extents(words_.size());
    std::ranges::transform(words_, extents.begin(), &Printed::extent);
    page_.shapes = paper_.artwork(extents);
    for (pdf::Shape& shape : page_.shapes) {
        shape.box = turn_over.apply(shape.box);
    }
}

void Transcript::add_row(const Row& row, std::span<const Palette> palettes, std::size_t bold_words) {
    std::vector<Printed> printed;
    double width = 0;
    double sure_width = 0;
    for (const Word& word : row) {
        const Palette& palette = palettes[printed.size()];
        const Rect extent = paper_.extent_of(word, palette);
        printed.push_back({extent, extent, palette});
        const bool is_text = palette.contrast() > least_contrast && paper_.ink_share(extent, palette) < most_ink;
        width += word.x1 - word.x0;
        sure_width += word.is_sure && is_text ? word.x1 - word.x0 : 0;
    }
    if (sure_width < least_sure * width) {
        return;
    }
    const pdf::InkId ink = text_ink(printed);
    const std::vector<double> starts = starts_of(row);
    for (std::size_t index = 0; index < row.size(); ++index) {
        const Word& word = row[index];
        Printed& place = printed[index];
        double end = word.x1;
        if (index + 1 < row.size()) {
            const double next = row[index + 1].x0;
            place.own.x1 = printed[index + 1].own.x0 = (word.x1 + next) / 2;
            const Rect gap{place.extent.x1, place.extent.y0, printed[index + 1].extent.x0, place.extent.y1};
            if (next - word.x1 < widest_space * word.size && paper_.ink_share(gap, place.palette) == 0) {
                end = next;
                place.extent.x1 = std::max(place.extent.x1, next);
            }
            end = std::min(end, starts[index + 1] - plain_space * word.size);
        }
        place.own = place.own.clipped(place.extent);
        add_glyphs(word, starts[index], word.is_sure ? end : std::min(end, word.x1 + plain_space * word.size / 2), ink,
                   index < bold_words);
        words_.push_back(place);
    }
}

void Transcript::add_glyphs(const Word& word, double start, double end, pdf::InkId ink, bool is_bold) {
    const pdf::Font& sure_font = is_bold ? bold_font : letter_font;
    const std::u32string letters = word.is_sure ? word.letters : U"\uFFFD";
    const double step = (end - start) / static_cast<double>(letters.size());
    for (std::size_t index = 0; index < letters.size(); ++index) {
        page_.glyphs.push_back(
            {.text = {letters[index]},
             .matrix = {word.size, 0, 0, word.size, start + static_cast<double>(index) * step, -word.baseline},
             .advance = step / word.size,
             .font = word.is_sure ? &sure_font : &doubtful_font,
             .code = {static_cast<std::uint32_t>(page_.glyphs.size())},
             .ink = ink,
             .plain_ink = ink});
        word_of_glyph_.push_back(words_.size());
    }
}

pdf::InkId Transcript::ink_of(const pdf::Rgb& colour) const {
    return file_.add_ink({colour.red / 255.0, colour.green / 255.0, colour.blue / 255.0});
}

/// Coarse, so that the rows of a paragraph agree.
pdf::InkId Transcript::text_ink(std::span<const Printed> words) const {
    const Palette& palette =
        std::ranges::max_element(words, {}, [](const Printed& word) { return word.own.width(); })->palette;
    const auto [least, most] = std::minmax({palette.ink.red, palette.ink.green, palette.ink.blue});
    if (most - least < least_colour) {
        return palette.ink.grey() < palette.paper.grey() ? pdf::black_ink : ink_of({255, 255, 255});
    }
    const auto coarse = [](std::uint8_t level) { return static_cast<std::uint8_t>((level + 42) / 85 * 85); };
    return ink_of({coarse(palette.ink.red), coarse(palette.ink.green), coarse(palette.ink.blue)});
}

/// No font has what an inset showed, so its pixels move with the sentence.
void Transcript::trace_marks(layout::Inset& inset) const {
    for (const pdf::Mark& mark : std::exchange(inset.marks, {})) {
        const std::uint32_t number = mark.code.value;
        const pdf::Glyph& glyph = page_.glyphs[number];
        const std::uint32_t word = word_of_glyph_[number];
        Rect area = words_[word].own;
        if (number > 0 && word_of_glyph_[number - 1] == word) {
            area.x0 = glyph.matrix.e;
        }
        if (number + 1 < page_.glyphs.size() && word_of_glyph_[number + 1] == word) {
            area.x1 = page_.glyphs[number + 1].matrix.e;
        }
        const Matrix to_inset = turn_over * glyph.matrix.inverse() * mark.matrix;
        for (const Rect& strip : paper_.trace(area, words_[word].palette)) {
            inset.bars.push_back({to_inset.apply(strip), mark.ink});
        }
    }
}

std::vector<pdf::Figure> Transcript::covers_of(const std::vector<std::uint32_t>& words) const {
    std::vector<pdf::Figure> covers;
    pdf::Rgb colour;
    for (const std::uint32_t word : words) {
        const Printed& printed = words_[word];
        if (covers.empty() || !is_alike(colour, printed.palette.paper)) {
            colour = printed.palette.paper;
            covers.push_back({.ink = ink_of(colour)});
        }
        std::ranges::copy(pdf::Figure::rectangle(printed.extent, to_page_, {}).steps,
                          std::back_inserter(covers.back().steps));
    }
    return covers;
}

std::vector<layout::Paragraph> Transcript::paragraphs(const pdf::Page& page,
                                                      const std::vector<bool>& own_glyphs) const {
    std::vector<Rect> middles;
    for (const pdf::Glyph& glyph : page.glyphs) {
        middles.emplace_back().add(
            (glyph.matrix * to_page_.inverse()).apply(Point{glyph.advance / 2, glyph.font->em / 4}));
    }
    const layout::BoxIndex glyph_index(std::move(middles));

    std::vector<layout::Paragraph> found = layout::find_paragraphs(page_).paragraphs;
    for (layout::Paragraph& paragraph : found) {
        paragraph.page = page.index;
        paragraph.to_page = paragraph.to_page * turn_over * to_page_;
        for (layout::Span& span : paragraph.spans) {
            std::ranges::for_each(span.insets, [this](layout::Inset& inset) { trace_marks(inset); });
        }
        if (paragraph.leader) {
            trace_marks(paragraph.leader->dot);
        }
        std::vector<std::uint32_t> words;
        for (const std::uint32_t glyph : paragraph.glyphs.list()) {
            if (words.empty() || words.back() != word_of_glyph_[glyph]) {
                words.push_back(word_of_glyph_[glyph]);
            }
        }
        paragraph.print = {covers_of(words)};
        for (const std::uint32_t word : words) {
            std::ranges::copy_if(glyph_index.touching(words_[word].extent), std::back_inserter(paragraph.print->glyphs),
                                 [&own_glyphs](std::uint32_t glyph) { return own_glyphs[glyph]; });
        }
    }
    return found;
}

}  // namespace pdftx::scan
