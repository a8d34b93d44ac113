#pragma once

#include <optional>

#include "pdf/font_table.hpp"
#include "pdf/ink_table.hpp"
#include "pdf/lexer.hpp"

namespace pdftx::pdf {

/// What `q` saves.
struct GraphicsState {
    Matrix ctm;
    Rect clip;
    bool clip_is_rectangle = true;
    bool is_see_through = false;  ///< By a blend mode, a soft mask or overprinting.
    bool in_see_through_form = false;
    Colour fill;
    Colour stroke;
    double line_width = 1;
    std::optional<InkId> fill_ink;  ///< Remembered until `fill` changes.

    FontEntry* font = nullptr;
    double font_size = 0;
    double character_spacing = 0;
    double word_spacing = 0;
    double horizontal_scale = 1;
    double leading = 0;
    double rise = 0;
    int render_mode = 0;

    [[nodiscard]] double line_width_on_page() const { return line_width * std::sqrt(std::abs(ctm.determinant())); }

    [[nodiscard]] bool fill_hides() const {
        return fill.opacity == 1 && !is_see_through && !in_see_through_form && clip_is_rectangle;
    }

    /// Obeys any of the colour operators.
    void set_colour(const Operation& operation, const Object& resources);

    /// Takes over what an /ExtGState dictionary sets.
    void set_parameters(const Object& parameters, FontTable& fonts);
};

/// The resource of a category, such as /Font, that a name operand stands for; null if there is none.
Object find_resource(const Object& resources, const std::string& category, const Token& name);

}  // namespace pdftx::pdf
