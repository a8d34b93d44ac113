#include "pdf/appearance.hpp"

#include "pdf/syntax.hpp"

namespace pdftx::pdf {

Colour calibrated(std::span<const double> components) {
    Colour colour;
    // The white point and primaries of sRGB.
    colour.space = Object::parse(
        "[/CalRGB << /WhitePoint [0.9505 1 1.089] /Gamma [2.2 2.2 2.2] "
        "/Matrix [0.4124 0.2126 0.0193 0.3576 0.7152 0.1192 0.1805 0.0722 0.9505] >>]");
    colour.components.clear();
    for (std::size_t channel = 0; channel < 3; ++channel) {
        double value = 0;
        if (components.size() == 1 || components.size() == 3) {
            value = components[channel % components.size()];
        } else if (components.size() == 4) {
            value = (1 - components[channel]) * (1 - components[3]);
        }
        put_number(colour.components, value);
    }
    return colour;
}

std::vector<double> numbers_in(const Object& array) {
    std::vector<double> numbers;
    for (const Object& item : items(array)) {
        numbers.push_back(number_of(item));
    }
    return numbers;
}

Object new_form(QPDF& file, std::string_view content, const Rect& box, const Object& resources) {
    Object form = new_stream(file, content);
    Object dictionary = form.getDict();
    dictionary.replaceKey("/Type", Object::newName("/XObject"));
    dictionary.replaceKey("/Subtype", Object::newName("/Form"));
    dictionary.replaceKey("/BBox", to_object(box));
    dictionary.replaceKey("/Resources", resources);
    return form;
}

}  // namespace pdftx::pdf
