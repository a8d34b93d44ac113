#include "typeset/outline.hpp"

#include <hb.h>

namespace pdftx::typeset {
namespace {

using Step = pdf::Figure::Step;

struct Pen {
    Matrix matrix;
    pdf::Figure figure;

    [[nodiscard]] Point at(float x, float y) const { return matrix.apply(Point{x, y}); }
};

template <Step::Kind kind>
void straight_to(hb_draw_funcs_t*, void* data, hb_draw_state_t*, float x, float y, void*) {
    Pen& pen = *static_cast<Pen*>(data);
    pen.figure.steps.push_back({kind, pen.at(x, y)});
}

void curve_to(hb_draw_funcs_t*, void* data, hb_draw_state_t*, float x1, float y1, float x2, float y2, float x, float y,
              void*) {
    Pen& pen = *static_cast<Pen*>(data);
    pen.figure.steps.push_back({Step::Kind::curve, pen.at(x, y), pen.at(x1, y1), pen.at(x2, y2)});
}

}  // namespace

pdf::Figure outline_of(const Face& face, std::uint32_t glyph, const Matrix& matrix, pdf::InkId ink) {
    const std::unique_ptr<hb_draw_funcs_t, decltype(&hb_draw_funcs_destroy)> steps(hb_draw_funcs_create(),
                                                                                   hb_draw_funcs_destroy);
    hb_draw_funcs_set_move_to_func(steps.get(), straight_to<Step::Kind::move>, nullptr, nullptr);
    hb_draw_funcs_set_line_to_func(steps.get(), straight_to<Step::Kind::line>, nullptr, nullptr);
    hb_draw_funcs_set_cubic_to_func(steps.get(), curve_to, nullptr, nullptr);
    Pen pen{Matrix::scaling(1 / face.units_per_em, 1 / face.units_per_em) * matrix, {.ink = ink}};
#if HB_VERSION_ATLEAST(7, 0, 0)
    hb_font_draw_glyph(face.font.get(), glyph, steps.get(), &pen);
#else
    hb_font_get_glyph_shape(face.font.get(), glyph, steps.get(), &pen);
#endif
    return std::move(pen.figure);
}

}  // namespace pdftx::typeset
