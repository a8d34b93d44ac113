#pragma once

#include <optional>

#include "pdf/tag_tree.hpp"

namespace pdftx::pdf {

/// Where the result shows a page of the source, or its translation.
struct ShownPage {
    Object page;
    Object holder;  ///< Of its content: the page itself, or the form that is one half of it.
    std::vector<Object> annotations;
};

/// By the source's page numbers.
using ShownPages = std::vector<std::optional<ShownPage>>;

/// The translations, or the originals beside them.
struct TaggedSide {
    TagTree* tree = nullptr;
    ShownPages pages;
    std::string language;
};

/// Replaces the file's tree by those of the sides, one after the other. The first has the file's own language.
void write_tags(QPDF& file, std::span<const TaggedSide> sides, const std::string& source_language);

}  // namespace pdftx::pdf
