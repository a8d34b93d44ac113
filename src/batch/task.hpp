// A task is one result to make; an outcome is what became of it.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "batch/walk.hpp"
#include "pdftx/results.hpp"
#include "rewrite/page_layout.hpp"
#include "rewrite/selection.hpp"
#include "text/language.hpp"

namespace pdftx::batch {

/// What sets the results of one source apart. All of it shows in their names.
struct Edition {
    text::Language language;
    rewrite::PageRanges pages;
    rewrite::Layout layout = rewrite::Layout::mono;
    bool is_excerpt = false;  ///< The other pages are left out.
};

struct Task {
    Source source;
    Edition edition;
    std::filesystem::path result;  ///< Relative to the output folder.
    bool result_is_a_source = false;
};

/// What a batch's tasks are to give.
enum class Purpose { results, paragraphs, texts };

/// In the written form. The target is empty if there is none.
struct ListedText {
    std::string source;
    std::string target;
    std::string finding;
    std::vector<std::string> formulas;
    int page = 0;
};

struct Outcome {
    Status status = Status::unfinished;
    std::string reason;  ///< Why it was skipped, failed or left unfinished.
    int pages = 0;
    bool has_result = false;
    std::vector<Finding> findings;
    bool is_postponed = false;      ///< Skipped for now: if it failed before, it stays on the list.
    bool is_outdated = false;       ///< Cached, from an older version.
    bool has_new_settings = false;  ///< Translated again though its source is unchanged.
    bool replaces_result = false;
    std::uint64_t cached_characters = 0;  ///< What a cached result would have cost.
    Counts spent;

    // For the purposes that give no PDF.
    std::string source_language;
    std::vector<ListedText> texts;

    [[nodiscard]] bool is_done() const { return status != Status::failed && status != Status::unfinished; }
};

}  // namespace pdftx::batch
