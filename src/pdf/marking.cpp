#include "pdf/marking.hpp"

#include <algorithm>

#include "pdf/appearance.hpp"
#include "pdf/painter.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

/// The line's box as a unit square, standing as its text does on a page that is shown after quarter `turns`.
Matrix frame_of(const Rect& box, int turns) {
    const double width = box.width();
    const double height = box.height();
    switch (turns) {
        case 1:
            return {0, height, -width, 0, box.x1, box.y0};
        case 2:
            return {-width, 0, 0, -height, box.x1, box.y1};
        case 3:
            return {0, -height, width, 0, box.x0, box.y1};
        default:
            return {width, 0, 0, height, box.x0, box.y0};
    }
}

/// Fills a band between two heights of the frame. With more than one step it zigzags.
void put_band(std::string& out, const Matrix& frame, double bottom, double top, int steps = 1) {
    const auto put = [&](int step, double height, const char* operation) {
        const double rise = steps > 1 && step % 2 == 1 ? 0.12 : 0;
        put_point(out, frame.apply(Point{static_cast<double>(step) / steps, height + rise}));
        out += operation;
    };
    for (int step = 0; step <= steps; ++step) {
        put(step, bottom, step == 0 ? "m " : "l ");
    }
    for (int step = steps; step >= 0; --step) {
        put(step, top, "l ");
    }
    out += "f\n";
}

}  // namespace

Object draw_marking(QPDF& file, const Object& annotation, std::span<const Rect> lines, int turns) {
    const std::string kind = name_of(entry(annotation, "/Subtype"));
    std::vector<double> components = numbers_in(entry(annotation, "/C"));
    if (components.empty() && kind == "/Highlight") {
        components = {1, 1, 0};
    }
    const Colour colour = calibrated(components);
    Resources resources(Object::newNull());
    Object state = Object::newDictionary({{"/ca", Object::newReal(number_of(entry(annotation, "/CA"), 1), 3)}});
    state.replaceKey("/BM", Object::newName(kind == "/Highlight" ? "/Multiply" : "/Normal"));
    std::string out = resources.add("/ExtGState", state) + " gs ";
    out += resources.add("/ColorSpace", colour.space) + " cs " + colour.components + "scn\n";
    Rect bounds;
    for (const Rect& box : lines) {
        bounds.add(box);
        const Matrix frame = frame_of(box, turns);
        if (kind == "/Highlight") {
            put_band(out, frame, 0, 1);
        } else if (kind == "/StrikeOut") {
            put_band(out, frame, 0.41, 0.47);
        } else if (kind == "/Squiggly") {
            const double ems = std::abs(frame.a + frame.b) / std::max(1.0, std::abs(frame.c + frame.d));
            put_band(out, frame, 0, 0.07, static_cast<int>(std::clamp(6 * ems, 2.0, 1000.0)));
        } else {
            put_band(out, frame, 0.04, 0.1);
        }
    }
    return new_form(file, out, bounds, resources.dictionary());
}

}  // namespace pdftx::pdf
