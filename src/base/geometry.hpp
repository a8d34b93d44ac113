#pragma once

#include <algorithm>
#include <cmath>
#include <limits>

namespace pdftx {

struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

/// The default value is empty, and adding to it gives what was added.
struct Rect {
    static constexpr double far = std::numeric_limits<float>::max();

    double x0 = far;
    double y0 = far;
    double x1 = -far;
    double y1 = -far;

    [[nodiscard]] bool empty() const { return !(x0 <= x1 && y0 <= y1); }
    [[nodiscard]] double width() const { return x1 - x0; }
    [[nodiscard]] double height() const { return y1 - y0; }
    [[nodiscard]] double area() const { return empty() ? 0 : width() * height(); }
    [[nodiscard]] Point centre() const { return {(x0 + x1) / 2, (y0 + y1) / 2}; }

    [[nodiscard]] bool contains(Point p) const { return p.x >= x0 && p.x <= x1 && p.y >= y0 && p.y <= y1; }
    [[nodiscard]] bool contains(const Rect& r) const { return r.x0 >= x0 && r.x1 <= x1 && r.y0 >= y0 && r.y1 <= y1; }
    [[nodiscard]] bool touches(const Rect& r) const { return r.x0 <= x1 && x0 <= r.x1 && r.y0 <= y1 && y0 <= r.y1; }

    /// Negative when there is a gap.
    [[nodiscard]] double overlap_x(const Rect& r) const { return std::min(x1, r.x1) - std::max(x0, r.x0); }
    [[nodiscard]] double overlap_y(const Rect& r) const { return std::min(y1, r.y1) - std::max(y0, r.y0); }

    [[nodiscard]] Rect grown(double dx, double dy) const { return {x0 - dx, y0 - dy, x1 + dx, y1 + dy}; }
    [[nodiscard]] Rect clipped(const Rect& r) const {
        return {std::max(x0, r.x0), std::max(y0, r.y0), std::min(x1, r.x1), std::min(y1, r.y1)};
    }

    void add(const Rect& r) {
        *this = {std::min(x0, r.x0), std::min(y0, r.y0), std::max(x1, r.x1), std::max(y1, r.y1)};
    }
    void add(Point p) { add(Rect{p.x, p.y, p.x, p.y}); }

    bool operator==(const Rect&) const = default;
};

/// An affine map in PDF's convention: `first * second` applies `first`, then `second`.
struct Matrix {
    double a = 1;
    double b = 0;
    double c = 0;
    double d = 1;
    double e = 0;
    double f = 0;

    static Matrix translation(double x, double y) { return {1, 0, 0, 1, x, y}; }
    static Matrix scaling(double x, double y) { return {x, 0, 0, y, 0, 0}; }
    static Matrix rotation(double radians) {
        return {std::cos(radians), std::sin(radians), -std::sin(radians), std::cos(radians), 0, 0};
    }

    [[nodiscard]] Point origin() const { return {e, f}; }
    [[nodiscard]] double determinant() const { return a * d - b * c; }
    [[nodiscard]] bool invertible() const { return std::isnormal(determinant()); }

    [[nodiscard]] Matrix inverse() const {
        const double k = 1 / determinant();
        return {d * k, -b * k, -c * k, a * k, (c * f - d * e) * k, (b * e - a * f) * k};
    }

    [[nodiscard]] Point apply(Point p) const { return {p.x * a + p.y * c + e, p.x * b + p.y * d + f}; }

    /// The bounds of the mapped rectangle.
    [[nodiscard]] Rect apply(const Rect& r) const {
        Rect bounds;
        for (const Point corner : {Point{r.x0, r.y0}, Point{r.x1, r.y0}, Point{r.x0, r.y1}, Point{r.x1, r.y1}}) {
            bounds.add(apply(corner));
        }
        return bounds;
    }

    Matrix operator*(const Matrix& m) const {
        return {a * m.a + b * m.c, a * m.b + b * m.d,       c * m.a + d * m.c,
                c * m.b + d * m.d, e * m.a + f * m.c + m.e, e * m.b + f * m.d + m.f};
    }
};

}  // namespace pdftx
