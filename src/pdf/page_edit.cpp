#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

Figure Figure::rectangle(const Rect& box, const Matrix& to_page, InkId ink) {
    Figure figure{.ink = ink};
    for (const Point corner : {Point{box.x0, box.y0}, {box.x1, box.y0}, {box.x1, box.y1}, {box.x0, box.y1}}) {
        figure.steps.push_back({figure.steps.empty() ? Step::Kind::move : Step::Kind::line, to_page.apply(corner)});
    }
    return figure;
}

}  // namespace pdftx::pdf
