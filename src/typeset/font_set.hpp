#pragma once

#include <functional>
#include <map>
#include <unordered_map>

#include "pdf/page_edit.hpp"
#include "typeset/shaper.hpp"

namespace pdftx::typeset {

/// From the cluster's font at size 1 to a plane in which y runs down.
Matrix placing_of(const Cluster& cluster, Point origin, double size);

/// The glyphs that one document draws, font by font. Turns clusters into marks, and at the end into subsets.
class FontSet {
public:
    explicit FontSet(std::function<pdf::FontId()> add_font) : add_font_(std::move(add_font)) {}

    /// `matrix` takes the cluster's ems, with y up, to the page.
    void draw(const ShapedText& text, const Cluster& cluster, const Matrix& matrix, pdf::InkId ink,
              pdf::Drawing& drawing);

    /// A hyphen in the look of `cluster`. It extracts as "-", which is what viewers drop when they join a word.
    void draw_hyphen(const Cluster& cluster, const Matrix& matrix, pdf::InkId ink, pdf::Drawing& drawing);

    [[nodiscard]] std::map<pdf::FontId, pdf::FontProgram> subsets() const;

private:
    struct Use {
        pdf::FontId id = 0;
        std::vector<pdf::FontProgram::Character> characters;
        std::unordered_multimap<std::uint32_t, std::size_t> by_glyph;
    };

    Use& use_of(const Face& face);

    static const pdf::FontProgram::Character& character_for(Use& use, const Face& face, std::uint32_t glyph,
                                                            std::u32string_view text, double advance);

    std::function<pdf::FontId()> add_font_;
    std::map<const Face*, Use> uses_;
};

}  // namespace pdftx::typeset
