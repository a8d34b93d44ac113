#pragma once

#include <vector>

#include "pdf/page.hpp"

namespace pdftx::pdf {

/// The path under construction, in page space, reduced to what layout needs: where its ink will lie.
class Path {
public:
    void move_to(Point point);
    void line_to(Point point);
    void curve_to(Point control1, Point control2, Point point);
    void close();
    void clear();

    [[nodiscard]] bool is_empty() const { return subpaths_.empty(); }
    [[nodiscard]] Point current() const { return current_; }
    [[nodiscard]] Rect bounds() const;
    [[nodiscard]] bool is_rectangle() const;

    /// One shape for each subpath.
    void add_filled(std::vector<Shape>& shapes) const;

    /// One shape for each segment.
    void add_stroked(std::vector<Shape>& shapes, double line_width) const;

private:
    void add_segment(const Rect& box, Point end);

    std::vector<Rect> segments_;
    std::vector<Rect> subpaths_;
    Point start_;
    Point current_;
};

/// A filled box, which counts as a rule when it is thin.
Shape shape_of_area(const Rect& box, Shape::Kind otherwise);

}  // namespace pdftx::pdf
