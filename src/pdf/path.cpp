#include "pdf/path.hpp"

namespace pdftx::pdf {
namespace {

// In points.
constexpr double thickest_rule = 2.5;
constexpr double straight = 0.1;

/// Past this many segments or subpaths, the last one grows to hold the rest.
constexpr std::size_t most_parts = 100'000;

double thickness(const Rect& box) {
    return std::min(box.width(), box.height());
}

}  // namespace

Shape shape_of_area(const Rect& box, Shape::Kind otherwise) {
    return {.kind = thickness(box) <= thickest_rule ? Shape::Kind::rule : otherwise, .box = box};
}

void Path::move_to(Point point) {
    start_ = current_ = point;
    if (subpaths_.size() < most_parts) {
        subpaths_.emplace_back();
    }
}

void Path::line_to(Point point) {
    Rect box;
    box.add(point);
    box.add(current_);
    add_segment(box, point);
}

void Path::curve_to(Point control1, Point control2, Point point) {
    Rect box;
    for (const Point corner : {current_, control1, control2, point}) {
        box.add(corner);
    }
    add_segment(box, point);
}

void Path::close() {
    if (current_ != start_) {
        line_to(start_);
    }
}

void Path::clear() {
    segments_.clear();
    subpaths_.clear();
}

void Path::add_segment(const Rect& box, Point end) {
    if (!subpaths_.empty()) {
        (segments_.size() < most_parts ? segments_.emplace_back() : segments_.back()).add(box);
        subpaths_.back().add(box);
    }
    current_ = end;
}

Rect Path::bounds() const {
    Rect all;
    for (const Rect& subpath : subpaths_) {
        all.add(subpath);
    }
    return all;
}

bool Path::is_rectangle() const {
    return segments_.size() <= 4 &&
           std::ranges::all_of(segments_, [](const Rect& segment) { return thickness(segment) < straight; });
}

void Path::add_filled(std::vector<Shape>& shapes) const {
    for (const Rect& subpath : subpaths_) {
        shapes.push_back(shape_of_area(subpath, Shape::Kind::fill));
    }
}

void Path::add_stroked(std::vector<Shape>& shapes, double line_width) const {
    const double half = line_width / 2;
    for (const Rect& segment : segments_) {
        if (thickness(segment) >= straight) {
            shapes.push_back({.kind = Shape::Kind::stroke, .box = segment.grown(half, half)});
        } else {
            const Rect box = segment.width() > segment.height() ? segment.grown(0, half) : segment.grown(half, 0);
            shapes.push_back(shape_of_area(box, Shape::Kind::fill));
        }
    }
}

}  // namespace pdftx::pdf
