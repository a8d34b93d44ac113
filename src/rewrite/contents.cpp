#include "contents.hpp"

#include <numeric>

#include "pdftx/base/error.hpp"
#include "pdftx/base/unicode.hpp"

namespace pdftx::rewrite {
namespace {

/// A scan is mostly picture, with at most a stamp's worth of real text.
bool is_scan(const pdf::Page& page, const layout::PageLayout& found) {
    constexpr double least_covered = 0.6;
    double covered = 0;
    for (const pdf::Shape& shape : page.shapes) {
        covered += shape.kind == pdf::Shape::Kind::picture ? shape.box.area() : 0;
    }
    return covered > least_covered * page.box.area() && found.visible_glyphs == 0;
}

std::vector<layout::Span> join_parts(const layout::Passage& passage, std::vector<layout::Paragraph>& paragraphs) {
    std::vector<layout::Span> spans = std::move(paragraphs[passage.front()].spans);
    for (const std::size_t part : std::span(passage).subspan(1)) {
        if (paragraphs[part].follows_formula) {
            layout::append_across_break(spans, {formula_break()});
        }
        layout::append_across_break(spans, std::move(paragraphs[part].spans));
    }
    return spans;
}

void make_segments(Contents& contents) {
    contents.passages = layout::find_passages(contents.paragraphs);
    std::vector<std::vector<layout::Span>> texts;
    texts.reserve(contents.passages.size());
    for (const layout::Passage& passage : contents.passages) {
        texts.push_back(join_parts(passage, contents.paragraphs));
    }
    layout::resolve_hyphens(texts);
    for (std::size_t index = 0; index < texts.size(); ++index) {
        const layout::Style& style = contents.paragraphs[contents.passages[index].front()].style;
        contents.segments.push_back(to_segment(std::move(texts[index]), style, contents.legends.emplace_back()));
    }
}

}  // namespace

Contents read_contents(pdf::Document& source, const ReadOptions& options) {
    Contents contents;
    std::vector<int> pages(source.page_count());
    std::iota(pages.begin(), pages.end(), 0);
    source.read_pages(pages, [&contents](const pdf::Page& page) {
        layout::PageLayout found = layout::find_paragraphs(page);
        if (is_scan(page, found)) {
            contents.scanned_pages.push_back(page.index);
        }
        if (found.unreadable_glyphs > 0) {
            contents.unreadable_pages.push_back(page.index);
        }
        std::ranges::move(found.paragraphs, std::back_inserter(contents.paragraphs));
    });
    if (contents.paragraphs.empty() && options.needs_text) {
        if (!contents.scanned_pages.empty()) {
            throw FileError("a scan with no text to translate");
        }
        throw FileError(contents.unreadable_pages.empty() ? "it holds no text to translate"
                                                          : "its fonts do not say which letters they show");
    }
    make_segments(contents);
    contents.title = source.labels().front();
    return contents;
}

}  // namespace pdftx::rewrite
