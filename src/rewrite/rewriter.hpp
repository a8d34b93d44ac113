// One PDF to segments, and their translations back to a PDF. Knows no network and no cache.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "pdftx/finding.hpp"
#include "rewrite/page_layout.hpp"
#include "rewrite/selection.hpp"
#include "scan/recogniser.hpp"
#include "text/segment.hpp"

namespace pdftx::rewrite {

/// Stored with each result. Raise it when the same input would now give other pages or findings: older results then
/// stay, but are counted, and `--refresh` remakes them.
constexpr int result_version = 2;

struct ReadOptions {
    bool needs_text = true;  ///< False when the file only has to be a sound PDF, for a service that takes it whole.
    std::span<const std::string> passwords;  ///< To try on a file that needs one.
    PageRanges pages;
    SkippedRoles skipped;
    scan::Recogniser recogniser;  ///< For scans without text, if they are to be read.
    bool keeps_lines = true;      ///< For `provenance_of`.
};

struct WriteOptions {
    std::string language;  ///< The target's BCP 47 tag.
    std::string font;      ///< A family to prefer, if any.
    Layout layout = Layout::mono;
    std::string source_language;  ///< Empty if it is not known.
    std::string service;
    bool is_excerpt = false;  ///< Only the pages that were read.
};

struct Provenance;

/// A source that has been read. Use it from one thread at a time.
class Document {
public:
    struct State;
    explicit Document(std::unique_ptr<State> state);
    Document(Document&&) noexcept;
    Document& operator=(Document&&) noexcept;
    ~Document();

    [[nodiscard]] int page_count() const;
    [[nodiscard]] const std::string& title() const;

    /// Whether it took a password to open. The result takes the same.
    [[nodiscard]] bool is_locked() const;

    /// In reading order. The same text may occur many times.
    [[nodiscard]] const std::vector<text::Segment>& segments() const;

    /// When the options left no segments, says how.
    [[nodiscard]] const std::string& why_empty() const;

    /// About text that is in no segment because it could not be read. `write` repeats these.
    [[nodiscard]] std::vector<Finding> left_alone() const;

    [[nodiscard]] Provenance provenance_of(std::size_t segment) const;

    /// The text of a segment's placeholders 1, 2, …
    [[nodiscard]] std::vector<std::string> formulas_of(std::size_t segment) const;

    /// The page that a segment starts on, from 1; 0 for the title and bookmarks.
    [[nodiscard]] int page_of(std::size_t segment) const;

    /// The finding with the page, box and texts of a segment.
    [[nodiscard]] Finding placed_at(std::size_t segment, const std::optional<text::Segment>& translation,
                                    Finding finding) const;

    /// Writes the result, given one entry a segment; a segment without a translation stays as it was.
    /// Throws FileError, or std::system_error when `destination` cannot be written. It spends the segments.
    std::vector<Finding> write(std::span<const std::optional<text::Segment>> translations, const WriteOptions& options,
                               const std::filesystem::path& destination);

    /// After `write`: whether some character was in no installed font.
    [[nodiscard]] bool lacks_fonts() const;

    /// In place of `write`: a copy of the source with each paragraph's box and room drawn and numbered.
    void write_boxes(const std::filesystem::path& destination);

private:
    std::unique_ptr<State> state_;
};

/// Holds what documents share, such as the installed fonts. Thread-safe; it must outlive its documents.
class Rewriter {
public:
    struct Shared;
    Rewriter();
    ~Rewriter();

    /// Throws FileError for a file that is empty, damaged, not a PDF, unreadable, locked or a scan without text.
    [[nodiscard]] Document read(const std::filesystem::path& source, const ReadOptions& options = {}) const;

    /// The package to install if no font can set `sample`.
    [[nodiscard]] std::optional<std::string> missing_fonts(std::string_view sample, const WriteOptions& options) const;

private:
    std::unique_ptr<Shared> shared_;
};

}  // namespace pdftx::rewrite
