#include "rewrite/contents.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/unicode.hpp"
#include "layout/outline.hpp"
#include "rewrite/authors.hpp"
#include "rewrite/labels.hpp"
#include "scan/scan.hpp"

namespace pdftx::rewrite {
namespace {

using KeptTexts = std::map<int, std::vector<layout::KeptText>>;

void add_page(pdf::Document& source, const pdf::Page& page, const ReadOptions& options, bool is_wanted,
              Contents& contents, KeptTexts& kept) {
    layout::PageLayout found = layout::find_paragraphs(page);
    const scan::PageKind kind = scan::kind_of(page, found);
    std::vector<layout::Paragraph> printed;
    if (kind != scan::PageKind::ordinary && is_wanted) {
        printed = scan::read_print(source, page, found, options.recogniser);
    }
    if (kind != scan::PageKind::ordinary && printed.empty()) {
        (kind == scan::PageKind::unreadable ? contents.unreadable_pages : contents.scanned_pages).push_back(page.index);
    }
    if (is_wanted && (!found.paragraphs.empty() || !printed.empty())) {
        // Reading a scan takes away the blocks that these refer to.
        kept[page.index] = kind == scan::PageKind::with_layer ? std::vector<layout::KeptText>() : std::move(found.kept);
    }
    for (layout::Paragraph& paragraph : options.keeps_lines ? std::span<layout::Paragraph>() : found.paragraphs) {
        paragraph.lines = std::vector<layout::SourceLine>();
    }
    std::ranges::move(found.paragraphs, std::back_inserter(contents.paragraphs));
    std::ranges::move(printed, std::back_inserter(contents.paragraphs));
}

void add_outlines(const KeptTexts& kept, Contents& contents) {
    layout::Outliner outliner;
    for (const auto& [page, texts] : kept) {
        const auto own = std::ranges::equal_range(contents.paragraphs, page, {}, &layout::Paragraph::page);
        contents.outlines[page] = outliner.outline_of(own, texts);
    }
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
    mark_authors(contents);
}

std::string why_no_text(const Contents& contents) {
    if (!contents.scanned_pages.empty()) {
        return "a scan with no text to translate" + ocr_advice(contents);
    }
    return contents.unreadable_pages.empty() ? "it holds no text to translate"
                                             : "its fonts do not say which letters they show" + ocr_advice(contents);
}

/// Drops what the options leave out, and says why if that is everything.
void narrow(Contents& contents, const ReadOptions& options, std::span<const int> chosen) {
    const auto is_left_out = [chosen](int page) { return !std::ranges::binary_search(chosen, page); };
    std::erase_if(contents.scanned_pages, is_left_out);
    std::erase_if(contents.unreadable_pages, is_left_out);
    std::erase_if(contents.paragraphs, [&](const layout::Paragraph& paragraph) { return is_left_out(paragraph.page); });
    if (contents.paragraphs.empty()) {
        contents.why_empty = fmt::format("within --pages {}, {}", options.pages.to_string(), why_no_text(contents));
        return;
    }
    std::erase_if(contents.paragraphs,
                  [&](const layout::Paragraph& paragraph) { return options.skipped.roles.contains(paragraph.role); });
    if (contents.paragraphs.empty()) {
        contents.why_empty = "--skip leaves nothing to translate";
    }
}

}  // namespace

Contents read_contents(pdf::Document& source, const ReadOptions& options) {
    Contents contents{.had_ocr = static_cast<bool>(options.recogniser)};
    const int page_count = source.page_count();
    const std::vector<int> chosen = options.pages.indices(page_count);
    if (chosen.empty()) {
        contents.why_empty =
            fmt::format("it ends at page {}, before --pages {} begins", page_count, options.pages.to_string());
        return contents;
    }
    // A role can depend on other pages, as a reference's does on the heading of its list.
    const std::vector<int> pages = options.skipped.roles.empty() ? chosen : PageRanges().indices(page_count);
    KeptTexts kept;
    source.read_pages(pages, [&](const pdf::Page& page) {
        add_page(source, page, options, options.needs_text && std::ranges::binary_search(chosen, page.index), contents,
                 kept);
    });
    contents.paragraphs.shrink_to_fit();
    layout::find_document_roles(contents.paragraphs);
    add_outlines(kept, contents);
    // A stamp on every page does not make a scan translated.
    const auto is_scanned = [&contents](int page) { return std::ranges::binary_search(contents.scanned_pages, page); };
    const bool has_no_text = contents.paragraphs.empty() && (std::ssize(chosen) == page_count);
    if (options.needs_text && (has_no_text || std::ranges::all_of(chosen, is_scanned))) {
        throw FileError(why_no_text(contents));
    }
    narrow(contents, options, chosen);
    make_segments(contents);

    const std::vector<pdf::Label>& labels = source.labels().all();
    contents.title = is_a_file_name(labels.front().text) ? "" : labels.front().text;
    if (options.needs_text && !contents.segments.empty()) {
        add_labels(labels, chosen, page_count, contents);
    }
    return contents;
}

std::string ocr_advice(const Contents& contents) {
    return contents.had_ocr ? "; OCR found no words, though naming their language with --from may help"
                            : "; --ocr can read it";
}

std::string text_of(std::span<const layout::Span> spans) {
    std::u32string text;
    for (const layout::Span& span : spans) {
        text += span.text;
    }
    return to_utf8(text);
}

}  // namespace pdftx::rewrite
