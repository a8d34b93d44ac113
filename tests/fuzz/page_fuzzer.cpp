// The input is a page's content, then a form feed and the content of its /Form. The page is read and laid out, its
// paragraphs are erased, and what is saved is read again.
#include <algorithm>
#include <array>

#include "base/error.hpp"
#include "layout/passage.hpp"
#include "pdf/document.hpp"
#include "support/pdf_maker.hpp"
#include "support/temp_folder.hpp"
#include "target.hpp"

using namespace pdftx;
using test::require;

namespace {

std::string file_of(std::string_view input) {
    const std::size_t cut = std::min(input.find('\f'), input.size());
    return test::make_pdf(
        {std::string(input.substr(0, cut))},
        {.objects = {test::pdf_stream("/Subtype /Form /BBox [0 0 400 300]", input.substr(cut)),
                     "<< /Type /OCG /Name (Off) >>",
                     test::pdf_stream("",
                                      "1 begincodespacerange <0000> <FFFF> endcodespacerange 4 beginbfrange "
                                      "<0000> <00FF> <0000> <0100> <01FF> <0300> <0200> <02FF> <0600> "
                                      "<0300> <03FF> <4E00> endbfrange"),
                     "<< /Type /Font /Subtype /CIDFontType2 /BaseFont /Wide /DW 600 /FontDescriptor << /Flags 4 >> "
                     "/CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>"},
         .fonts =
             "/H << /Type /Font /Subtype /Type0 /Encoding /Identity-H /ToUnicode 6 0 R /DescendantFonts [7 0 R] >>"
             "/V << /Type /Font /Subtype /Type0 /Encoding /Identity-V /ToUnicode 6 0 R /DescendantFonts [7 0 R] >>",
         .xobjects = "/Form 4 0 R",
         .resources = "/Properties << /Off 5 0 R >> /ExtGState << /Clear << /ca 0 >> >>",
         .page = "/Annots [<< /Subtype /Link /Rect [30 245 90 260] >>]",
         .catalog = "/OCProperties << /OCGs [5 0 R] /D << /OFF [5 0 R] >> >>"});
}

pdf::Page page_of(pdf::Document& document) {
    pdf::Page copy;
    document.read_pages(std::array{0}, [&copy](const pdf::Page& page) { copy = page; });
    return copy;
}

/// Erases each paragraph, and draws its formulas again.
pdf::PageEdit edit_for(const pdf::Page& page) {
    std::vector<layout::Paragraph> paragraphs = layout::find_paragraphs(page).paragraphs;
    layout::find_document_roles(paragraphs);
    std::size_t parts = 0;
    for (const layout::Passage& passage : layout::find_passages(paragraphs)) {
        parts += passage.size();
    }
    require(parts == paragraphs.size(), "each paragraph is in one passage");

    pdf::PageEdit edit;
    for (const layout::Paragraph& paragraph : paragraphs) {
        require(!paragraph.glyphs.empty() && paragraph.size > 0, "a paragraph has glyphs and a size");
        std::ranges::copy(paragraph.glyphs.list(), std::back_inserter(edit.erased_glyphs));
        std::ranges::copy(paragraph.shapes, std::back_inserter(edit.erased_shapes));
        edit.drawings.push_back({.bounds = paragraph.box, .after_glyph = paragraph.glyphs.back()});
        for (const layout::Span& span : paragraph.spans) {
            for (const layout::Inset& inset : span.insets) {
                std::ranges::copy(inset.marks, std::back_inserter(edit.drawings.back().marks));
            }
        }
    }
    std::ranges::sort(edit.erased_glyphs);
    require(std::ranges::adjacent_find(edit.erased_glyphs) == edit.erased_glyphs.end(),
            "no glyph is in two paragraphs");
    return edit;
}

}  // namespace

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const pdf::Library library;
    static const test::TempFolder folder;
    try {
        pdf::Document source(library, folder.write("source.pdf", file_of(test::as_text(data, size))));
        source.edit_page(0, edit_for(page_of(source)));
        source.save(folder / "result.pdf");
        pdf::Document result(library, folder / "result.pdf");
        page_of(result);
    } catch (const FileError& error) {
        // The file around the content is sound, so "damaged" would hide a fault of ours.
        if (!std::string_view(error.what()).starts_with("over the limit")) {
            throw;
        }
    }
    return 0;
}
