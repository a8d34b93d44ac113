#include "scan/scan.hpp"

#include "layout/box_index.hpp"
#include "scan/transcript.hpp"

namespace pdftx::scan {
namespace {

/// Tesseract is trained for the first; the second is enough to find the edges of words.
constexpr double recognition_dpi = 300;
constexpr double layer_dpi = 150;

/// A scan's pictures cover at least this much of its page.
constexpr double least_covered = 0.6;

/// A library's or a court's stamp on a scan has no more letters than this, in type no larger, in points.
constexpr std::size_t longest_stamp = 250;
constexpr double largest_stamp = 13;

bool is_mostly_picture(const pdf::Page& page) {
    double covered = 0;
    for (const pdf::Shape& shape : page.shapes) {
        covered += shape.kind == pdf::Shape::Kind::picture ? shape.box.area() : 0;
    }
    return covered > least_covered * page.box.area();
}

bool has_at_most_a_stamp(const layout::PageLayout& found) {
    return found.visible_glyphs <= longest_stamp &&
           std::ranges::all_of(found.paragraphs, [](const layout::Paragraph& paragraph) {
               return paragraph.near_page_edge && paragraph.size < largest_stamp;
           });
}

/// The glyphs that are in no paragraph.
std::vector<bool> left_over(const pdf::Page& page, const layout::PageLayout& found) {
    std::vector<bool> left(page.glyphs.size(), true);
    for (const layout::Paragraph& paragraph : found.paragraphs) {
        for (const std::uint32_t glyph : paragraph.glyphs.list()) {
            left[glyph] = false;
        }
    }
    return left;
}

/// OCR also reads the page's live text. On a scan that is dropped; elsewhere only rows of unreadable glyphs are kept.
void keep_new_words(Straightened& words, const pdf::Page& page, const std::vector<bool>& left, const Matrix& to_page,
                    PageKind kind) {
    std::vector<Rect> boxes;
    for (const pdf::Glyph& glyph : page.glyphs) {
        boxes.push_back(glyph.matrix.apply(Rect{0, 0, glyph.advance, glyph.font->em / 2}));
    }
    const layout::BoxIndex index(std::move(boxes));
    const auto is_over = [&](const Word& word, const auto& is_wanted) {
        return std::ranges::any_of(index.touching((words.to_scan * to_page).apply(word.core())), is_wanted);
    };
    const auto is_known = [&](std::uint32_t glyph) { return !left[glyph]; };
    const auto is_unreadable = [&](std::uint32_t glyph) {
        return page.glyphs[glyph].text.empty() && !page.glyphs[glyph].font->maths;
    };
    for (Row& row : words.rows) {
        std::erase_if(row, [&](const Word& word) { return is_over(word, is_known); });
    }
    std::erase_if(words.rows, [&](const Row& row) {
        return std::ranges::none_of(
            row, [&](const Word& word) { return kind == PageKind::scan || is_over(word, is_unreadable); });
    });
}

std::vector<layout::Paragraph> read_layer(pdf::Document& file, const pdf::Page& page, layout::PageLayout& found) {
    const std::vector<bool> hidden = find_hidden_glyphs(page);
    std::erase_if(found.paragraphs,
                  [&hidden](const layout::Paragraph& paragraph) { return hidden[paragraph.glyphs.front()]; });
    const pdf::Raster raster = file.render(page.index, layer_dpi, upright_rotation(page, hidden));
    return Transcript(file, raster, straighten(words_of_layer(page, hidden, raster))).paragraphs(page, hidden);
}

std::vector<layout::Paragraph> recognise(pdf::Document& file, const pdf::Page& page, const layout::PageLayout& found,
                                         PageKind kind, const Recogniser& recogniser) {
    const pdf::Raster raster = file.render(page.index, recognition_dpi, page.rotation);
    Straightened words = straighten(words_of_tsv(recogniser(raster), raster));
    const std::vector<bool> left = left_over(page, found);
    keep_new_words(words, page, left, raster.to_page, kind);
    std::vector<layout::Paragraph> paragraphs = Transcript(file, raster, words).paragraphs(page, left);
    for (layout::Paragraph& paragraph : paragraphs) {
        if (kind == PageKind::unreadable) {
            paragraph.print->covers.clear();  // Live text is erased, never painted over.
        }
    }
    return paragraphs;
}

}  // namespace

PageKind kind_of(const pdf::Page& page, const layout::PageLayout& found) {
    const std::vector<bool> hidden = find_hidden_glyphs(page);
    std::size_t readable = 0;
    for (std::size_t number = 0; number < hidden.size(); ++number) {
        readable += hidden[number] && !page.glyphs[number].text.empty() ? 1 : 0;
    }
    if (2 * readable > page.glyphs.size()) {
        return PageKind::with_layer;
    }
    if (is_mostly_picture(page) && has_at_most_a_stamp(found)) {
        return PageKind::scan;
    }
    return found.unreadable_glyphs > 0 ? PageKind::unreadable : PageKind::ordinary;
}

std::vector<layout::Paragraph> read_print(pdf::Document& file, const pdf::Page& page, layout::PageLayout& found,
                                          const Recogniser& recogniser) {
    const PageKind kind = kind_of(page, found);
    std::vector<layout::Paragraph> paragraphs;
    if (kind == PageKind::with_layer) {
        paragraphs = read_layer(file, page, found);
    }
    if (paragraphs.empty() && recogniser) {
        paragraphs = recognise(file, page, found, kind == PageKind::unreadable ? kind : PageKind::scan, recogniser);
    }
    return paragraphs;
}

}  // namespace pdftx::scan
