#include "pdf/font_probe.hpp"

#include <poppler-image.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include "base/unicode.hpp"
#include "pdf/library.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

// The sheet, in points from the top left. Poppler slows down on pages with many more cells.
constexpr int columns = 8;
constexpr int rows = 8;
constexpr std::size_t cells_per_page = columns * rows;
constexpr int cell_width = 100;
constexpr int cell_height = 100;
constexpr Point pen{25, 30};
constexpr double type_size = 10;
constexpr double marker_drop = 45;
constexpr double marker_zone = 62;
constexpr double courier_descent = 0.157;

struct Cell {
    FontEntry* font;
    Code code;
    double size;

    [[nodiscard]] Character& character() const { return font->characters[FontEntry::key(code)]; }
};

Point corner_of(std::size_t cell) {
    const std::size_t row = cell / columns;
    return {static_cast<double>(cell % columns * cell_width), static_cast<double>(row * cell_height)};
}

bool is_type3(const FontEntry& font) {
    return name_of(entry(font.object, "/Subtype")) == "/Type3";
}

/// Type 3 fonts choose their own units, so they are scaled by their widest glyph.
double size_that_fits(const FontEntry& font) {
    double widest = 0;
    if (is_type3(font)) {
        for (const Object& width : items(entry(font.object, "/Widths"))) {
            widest = std::max(widest, std::abs(number_of(width) * matrix_of(entry(font.object, "/FontMatrix")).a));
        }
    }
    return widest > 0 ? type_size / widest : type_size;
}

Object sheet_page(QPDF& sheet, std::span<const Cell> cells, bool with_markers) {
    Object fonts = Object::parse("<< /M << /Type /Font /Subtype /Type1 /BaseFont /Courier >> >>");
    std::string content = "BT\n";
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const std::string name = "/F" + std::to_string(cells[index].font->font.id);
        if (!fonts.hasKey(name)) {
            fonts.replaceKey(name, sheet.copyForeignObject(cells[index].font->object));
        }
        const Point corner = corner_of(index);
        content += "1 0 0 1 ";
        put_point(content, {corner.x + pen.x, rows * cell_height - corner.y - pen.y});
        content += "Tm 0 Ts " + name + " ";
        put_number(content, cells[index].size, 9);
        content += "Tf <";
        put_hex(content, cells[index].code);
        content += "> Tj ";
        if (with_markers) {
            put_number(content, -marker_drop);
            content += "Ts /M 10 Tf (|) Tj\n";
        }
    }
    return sheet.makeIndirectObject(Object::newDictionary({
        {"/Type", Object::newName("/Page")},
        {"/MediaBox", to_object({0, 0, columns * cell_width, rows * cell_height})},
        {"/Resources", Object::newDictionary({{"/Font", fonts}})},
        {"/Contents", Object::newStream(&sheet, content + "ET")},
    }));
}

using PageReader = void (*)(const poppler::page&, std::span<const Cell>);

void draw_and_read(const Library& library, std::span<const Cell> cells, bool with_markers, PageReader read) {
    if (cells.empty()) {
        return;
    }
    std::vector<std::span<const Cell>> pages;
    const File sheet = new_file(library);
    sheet->emptyPDF();
    for (std::size_t first = 0; first < cells.size(); first += cells_per_page) {
        pages.push_back(cells.subspan(first, std::min(cells_per_page, cells.size() - first)));
        sheet->addPage(sheet_page(*sheet, pages.back(), with_markers), false);
    }
    const auto document = open_in_poppler(*sheet);
    for (std::size_t index = 0; index < pages.size(); ++index) {
        if (const std::unique_ptr<poppler::page> page{document->create_page(static_cast<int>(index))}) {
            read(*page, pages[index]);
        }
    }
}

void read_words(const poppler::page& page, std::span<const Cell> cells) {
    for (const poppler::text_box& word : page.text_list()) {
        const poppler::rectf box = word.bbox();
        const double middle = box.y() + box.height() / 2;
        const double index = std::floor(middle / cell_height) * columns + std::floor(box.x() / cell_width);
        if (!(index >= 0 && index < static_cast<double>(cells.size()))) {
            continue;
        }
        const Cell& cell = cells[static_cast<std::size_t>(index)];
        const Point corner = corner_of(static_cast<std::size_t>(index));
        const poppler::byte_array bytes = word.text().to_utf8();
        const std::string_view text(bytes.data(), bytes.size());
        if (text != "|" || middle - corner.y < marker_zone) {
            cell.character().text += to_utf32(text);
        } else if (cell.font->font.vertical) {
            const double baseline = box.bottom() - courier_descent * type_size;
            cell.character().advance = (baseline - corner.y - pen.y - marker_drop) / cell.size;
        } else {
            cell.character().advance = (box.x() - corner.x - pen.x) / cell.size;
        }
    }
}

void find_blanks(const poppler::page& page, std::span<const Cell> cells) {
    poppler::page_renderer renderer;
    renderer.set_image_format(poppler::image::format_gray8);
    const int height = static_cast<int>(corner_of(cells.size() - 1).y) + cell_height;
    const poppler::image image = renderer.render_page(&page, 72, 72, 0, 0, columns * cell_width, height);
    for (std::size_t index = 0; image.is_valid() && index < cells.size(); ++index) {
        const Point corner = corner_of(index);
        const char* row = image.const_data() + std::lround(corner.y * image.bytes_per_row() + corner.x);
        bool blank = true;
        for (int y = 0; y < cell_height && blank; ++y, row += image.bytes_per_row()) {
            blank = std::string_view(row, cell_width).find_first_not_of('\xFF') == std::string_view::npos;
        }
        if (blank) {
            cells[index].character().text = U" ";
        }
    }
}

/// A cell without a word may still hold ink: TeX puts ligatures and brackets where ASCII has its blanks.
bool is_surely_space(const Cell& cell) {
    return cell.code == Code{' ', 1} && !cell.font->font.maths && !is_type3(*cell.font);
}

}  // namespace

void probe(const Library& library, std::span<FontEntry* const> fonts) {
    std::vector<Cell> cells;
    for (FontEntry* font : fonts) {
        const double size = size_that_fits(*font);
        for (const Code code : font->unknown) {
            cells.push_back({font, code, size});
        }
    }
    draw_and_read(library, cells, true, read_words);

    std::vector<Cell> wordless;
    for (const Cell& cell : cells) {
        if (const std::u32string& text = cell.character().text;
            text.empty() || text[0] < U' ' || text[0] == U'\uFFFD') {
            if (is_surely_space(cell)) {
                cell.character().text = U" ";
            } else {
                wordless.push_back(cell);
            }
        }
    }
    draw_and_read(library, wordless, false, find_blanks);
}

}  // namespace pdftx::pdf
