#include "rewrite/rewriter.hpp"

#include <fmt/format.h>

#include "base/unicode.hpp"
#include "rewrite/findings.hpp"
#include "rewrite/inspection.hpp"
#include "rewrite/labels.hpp"
#include "rewrite/page_writer.hpp"
#include "rewrite/paragraph_finding.hpp"

namespace pdftx::rewrite {

struct Rewriter::Shared {
    pdf::Library library;
    typeset::FontLibrary fonts;
};

struct Document::State {
    State(Rewriter::Shared& shared, const std::filesystem::path& source, const ReadOptions& options)
        : fonts(shared.fonts),
          pages(options.pages),
          file(shared.library, source, options.passwords),
          contents(read_contents(file, options)) {}

    typeset::FontLibrary& fonts;
    PageRanges pages;
    pdf::Document file;
    Contents contents;
    bool lacks_fonts = false;
};

Rewriter::Rewriter() : shared_(std::make_unique<Shared>()) {}

Rewriter::~Rewriter() = default;

Document Rewriter::read(const std::filesystem::path& source, const ReadOptions& options) const {
    return Document(std::make_unique<Document::State>(*shared_, source, options));
}

std::optional<std::string> Rewriter::missing_fonts(std::string_view sample, const WriteOptions& options) const {
    for (const char32_t character : to_utf32(sample)) {
        if (shared_->fonts.find({options.language, options.font}, {}, character) == nullptr) {
            return typeset::package_for(character);
        }
    }
    return std::nullopt;
}

Document::Document(std::unique_ptr<State> state) : state_(std::move(state)) {}
Document::Document(Document&&) noexcept = default;
Document& Document::operator=(Document&&) noexcept = default;
Document::~Document() = default;

int Document::page_count() const {
    return state_->file.page_count();
}

bool Document::is_locked() const {
    return state_->file.is_locked();
}

const std::string& Document::title() const {
    return state_->contents.title;
}

const std::vector<text::Segment>& Document::segments() const {
    return state_->contents.segments;
}

const std::string& Document::why_empty() const {
    return state_->contents.why_empty;
}

std::vector<Finding> Document::left_alone() const {
    std::vector<Finding> findings;
    check_pages(findings, state_->contents.scanned_pages, "scanned_page",
                "a scan or a picture, left as it was" + ocr_advice(state_->contents));
    check_pages(
        findings, state_->contents.unreadable_pages, "unreadable_text",
        "text whose font does not say which letters it shows was left as it was" + ocr_advice(state_->contents));
    return findings;
}

Provenance Document::provenance_of(std::size_t segment) const {
    return trace_segment(state_->contents, segment);
}

std::vector<std::string> Document::formulas_of(std::size_t segment) const {
    return rewrite::formulas_of(state_->contents, segment);
}

int Document::page_of(std::size_t segment) const {
    const Contents& contents = state_->contents;
    return segment < contents.passages.size() ? contents.paragraphs[contents.passages[segment].front()].page + 1
                                              : contents.origins[segment - contents.passages.size()].page + 1;
}

Finding Document::placed_at(std::size_t segment, const std::optional<text::Segment>& translation,
                            Finding finding) const {
    place_finding(state_->contents, segment, translation, finding);
    return finding;
}

std::vector<Finding> Document::write(Translations translations, const WriteOptions& options,
                                     const std::filesystem::path& destination) {
    if (options.layout != Layout::mono) {
        state_->file.keep_originals(state_->pages.indices(page_count()));
    }
    typeset::Shaper shaper(state_->fonts, {options.language, options.font});
    typeset::FontSet fonts([this] { return state_->file.add_font(); });
    const std::vector<PageWriter::Part> cramped =
        PageWriter(state_->file, state_->contents, translations, shaper, fonts, options.language).write();
    const std::vector<Finding> about_labels = write_labels(state_->file, state_->contents, translations, shaper, fonts);
    for (const auto& [id, program] : fonts.subsets()) {
        state_->file.embed_font(id, program);
    }
    std::vector<Finding> findings = left_alone();
    for (const auto [segment, part] : cramped) {
        findings.push_back(
            {"small_type", Finding::Level::check, 0,
             fmt::format("some type had to go below {:.0f}% of its size to fit", 100 * smallest_fair_scale)});
        place_finding(state_->contents, segment, translations[segment], findings.back(), part);
    }
    for (std::size_t segment = 0; segment < state_->contents.passages.size(); ++segment) {
        if (translations[segment] &&
            state_->contents.paragraphs[state_->contents.passages[segment].front()].is_unsure) {
            findings.push_back(
                placed_at(segment, translations[segment],
                          {"unsure_layout", Finding::Level::check, 0,
                           "lines with figures of their own were read as one cell, and may be two rows"}));
        }
    }
    check_missing_characters(findings, shaper.missing());
    state_->lacks_fonts = !shaper.missing().empty();
    findings.insert(findings.end(), about_labels.begin(), about_labels.end());
    const bool covers_print = std::ranges::any_of(state_->contents.paragraphs,
                                                  [](const auto& paragraph) { return paragraph.print.has_value(); });
    state_->contents = {};  // Saving needs the memory.
    const std::vector<int> excerpt = options.is_excerpt ? state_->pages.indices(page_count()) : std::vector<int>();
    const pdf::Arrangement arrangement{
        options.layout == Layout::alternate ? pdf::Pairing::alternate : pdf::Pairing::side_by_side, excerpt};
    const pdf::Withdrawn withdrawn = state_->file.finish({.language = options.language,
                                                          .source_language = options.source_language,
                                                          .service = options.service,
                                                          .is_bilingual = options.layout != Layout::mono,
                                                          .lacks_glyphs = !shaper.missing().empty(),
                                                          .covers_print = covers_print},
                                                         arrangement);
    state_->file.save(destination);
    note_withdrawn(findings, withdrawn);
    return findings;
}

bool Document::lacks_fonts() const {
    return state_->lacks_fonts;
}

void Document::write_boxes(const std::filesystem::path& destination) {
    draw_boxes(state_->file, state_->contents);
    state_->file.drop_tags();
    state_->file.save(destination);
}

}  // namespace pdftx::rewrite
