// An annotation's old appearance without its text: the ground, border, icon or callout that new text stands on.
#pragma once

#include <optional>

#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// What the operators of an appearance, or of a /DA string, say about text.
struct TextLook {
    std::string font;  ///< Its base name if that is known, or else its name as a resource.
    double size = 0;
    std::vector<double> colour;
    double angle = 0;  ///< Of the lines, anticlockwise in radians.
};

TextLook read_default_look(const std::string& operators);

struct Backdrop {
    Object form = Object::newNull();  ///< Null if the old one is missing or cannot be decoded.
    std::optional<TextLook> look;     ///< Of the first text that it showed.
};

/// `drops_variable_part` also leaves out what a field marks as depending on its value, such as a selection bar.
Backdrop make_backdrop(QPDF& file, const Object& form, bool drops_variable_part);

}  // namespace pdftx::pdf
