#pragma once

#include <map>
#include <optional>

#include "rewrite/contents.hpp"
#include "rewrite/flow.hpp"
#include "typeset/font_set.hpp"

namespace pdftx::rewrite {

/// Pages with smaller type are reported.
constexpr double smallest_fair_scale = 0.6;

/// Replaces the translated paragraphs page by page, holding only the shaped text that is still being set.
class PageWriter {
public:
    PageWriter(pdf::Document& file, const Contents& contents, Translations translations, typeset::Shaper& shaper,
               typeset::FontSet& fonts, std::string language);

    struct Part {
        std::size_t passage = 0;
        std::size_t number = 0;  ///< Within its passage.
    };

    /// Edits every page. Returns the smallest part of each page where type became very small.
    std::vector<Part> write();

private:
    Flow& flow_of(std::size_t passage);

    std::optional<Part> write_page(int page, std::span<const Part> parts);

    pdf::Document& file_;
    const Contents& contents_;
    Translations translations_;
    typeset::Shaper& shaper_;
    typeset::FontSet& fonts_;
    std::string language_;
    std::map<std::size_t, Flow> flows_;
};

}  // namespace pdftx::rewrite
