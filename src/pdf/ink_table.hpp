// Colours are kept as the source spelt them, so that a translation prints in exactly the same ink.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "pdf/objects.hpp"
#include "pdf/page.hpp"

namespace pdftx::pdf {

struct Colour {
    Object space = Object::newName("/DeviceGray");
    std::string components = "0 ";  ///< Empty for the space's initial colour.
    Object pattern = Object::newNull();
    double opacity = 1;
    bool white = false;
};

struct Ink {
    enum class Mode { fill, stroke, both };

    Colour fill;
    Colour stroke;
    Mode mode = Mode::fill;
    double line_width = 0;  ///< On the page.
};

class InkTable {
public:
    InkTable() { find(Ink{}); }

    InkId find(const Ink& ink);
    const Ink& operator[](InkId id) const { return inks_.at(id); }

private:
    std::vector<Ink> inks_;
    std::map<std::string, InkId> ids_;
};

}  // namespace pdftx::pdf
