#include "pdf/glyph_pictures.hpp"

#include <numeric>

#include <poppler-image.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include "pdf/library.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

constexpr int side = GlyphPicture::side;
constexpr double pixel = 1 / GlyphPicture::pixels_per_em;
constexpr std::size_t glyphs_per_page = 64;

/// Shapes are compared on a grid this fine.
constexpr int grid = 8;

/// In ems: the same letter differs less in its top and bottom from one face to another.
constexpr double same_height = 0.17;

Object row_of(QPDF& sheet, std::span<const GlyphToDraw> glyphs) {
    Object fonts = Object::newDictionary();
    std::string content = "BT\n";
    for (std::size_t index = 0; index < glyphs.size(); ++index) {
        const Object& font = glyphs[index].font;
        const std::string name = "/F" + std::to_string(index);
        fonts.replaceKey(name, font.isIndirect() ? sheet.copyForeignObject(font) : copy_of(font));
        content += name + " ";
        put_number(content, GlyphPicture::pixels_per_em / glyphs[index].em, 6);
        content += "Tf 1 0 0 1 ";
        put_point(content, {static_cast<double>(index * side) + GlyphPicture::origin.x, side - GlyphPicture::origin.y});
        content += "Tm <";
        put_hex(content, glyphs[index].code);
        content += "> Tj\n";
    }
    return sheet.makeIndirectObject(Object::newDictionary({
        {"/Type", Object::newName("/Page")},
        {"/MediaBox", to_object({0, 0, static_cast<double>(glyphs.size() * side), side})},
        {"/Resources", Object::newDictionary({{"/Font", fonts}})},
        {"/Contents", Object::newStream(&sheet, content + "ET")},
    }));
}

void read_row(const poppler::page& page, std::span<GlyphPicture> pictures) {
    poppler::page_renderer renderer;
    renderer.set_image_format(poppler::image::format_gray8);
    renderer.set_render_hint(poppler::page_renderer::text_antialiasing);
    const poppler::image image = renderer.render_page(&page, 72, 72);
    const int width = std::min(image.width(), static_cast<int>(pictures.size()) * side);
    for (int y = 0; image.is_valid() && y < std::min(image.height(), side); ++y) {
        const char* row = image.const_data() + std::ptrdiff_t{y} * image.bytes_per_row();
        for (int x = 0; x < width; ++x) {
            if (static_cast<unsigned char>(row[x]) < 0x80) {
                pictures[x / side].add_ink(x % side, y);
            }
        }
    }
}

Point centre_of(int x, int y) {
    return {(x + 0.5 - GlyphPicture::origin.x) * pixel, (GlyphPicture::origin.y - y - 0.5) * pixel};
}

}  // namespace

void GlyphPicture::add_ink(int x, int y) {
    ink_.set(y * side + x);
    const Point centre = centre_of(x, y);
    bounds_.add(Rect{centre.x, centre.y, centre.x, centre.y}.grown(pixel / 2, pixel / 2));
}

GlyphPicture::Stroke GlyphPicture::first_stroke(double height) const {
    const int y = std::clamp(static_cast<int>(origin.y - height / pixel), 0, side - 1);
    int begin = 0;
    while (begin < side && !ink_[y * side + begin]) {
        ++begin;
    }
    int end = begin;
    while (end < side && ink_[y * side + end]) {
        ++end;
    }
    return {(begin - origin.x) * pixel, (end - begin) * pixel};
}

/// The ink on a coarse grid over the bounds, less its mean.
std::vector<double> GlyphPicture::blurred() const {
    std::vector<double> cells(std::size_t{grid} * grid);
    for (int at = 0; at < side * side; ++at) {
        if (ink_[at]) {
            const Point centre = centre_of(at % side, at / side);
            const auto column = static_cast<int>((centre.x - bounds_.x0) / bounds_.width() * grid);
            const auto row = static_cast<int>((centre.y - bounds_.y0) / bounds_.height() * grid);
            ++cells[row * grid + column];
        }
    }
    const double mean = std::reduce(cells.begin(), cells.end()) / static_cast<double>(cells.size());
    std::ranges::for_each(cells, [mean](double& cell) { cell -= mean; });
    return cells;
}

double GlyphPicture::likeness(const GlyphPicture& other) const {
    if (bounds_.empty() || other.bounds_.empty() || std::abs(bounds_.y0 - other.bounds_.y0) > same_height ||
        std::abs(bounds_.y1 - other.bounds_.y1) > same_height) {
        return 0;
    }
    // A bar or a dot fills its bounds, and has no shape within them.
    const auto is_slight = [](const Rect& box) { return std::min(box.width(), box.height()) < same_height; };
    if (is_slight(bounds_) && is_slight(other.bounds_)) {
        return 1;
    }
    const std::vector<double> own = blurred();
    const std::vector<double> theirs = other.blurred();
    const auto product = [](const auto& a, const auto& b) {
        return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
    };
    return product(own, theirs) / std::sqrt(product(own, own) * product(theirs, theirs) + 1);
}

std::vector<GlyphPicture> draw_glyphs(const Library& library, std::span<const GlyphToDraw> glyphs) {
    std::vector<GlyphPicture> pictures(glyphs.size());
    if (glyphs.empty()) {
        return pictures;
    }
    const auto count_from = [&](std::size_t first) { return std::min(glyphs_per_page, glyphs.size() - first); };
    const File sheet = new_file(library);
    sheet->emptyPDF();
    for (std::size_t first = 0; first < glyphs.size(); first += glyphs_per_page) {
        sheet->addPage(row_of(*sheet, glyphs.subspan(first, count_from(first))), false);
    }
    const auto document = open_in_poppler(*sheet);
    for (std::size_t first = 0; first < glyphs.size(); first += glyphs_per_page) {
        if (const std::unique_ptr<poppler::page> page{
                document->create_page(static_cast<int>(first / glyphs_per_page))}) {
            read_row(*page, std::span(pictures).subspan(first, count_from(first)));
        }
    }
    return pictures;
}

}  // namespace pdftx::pdf
