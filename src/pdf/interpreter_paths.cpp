// The interpreter's operators for paths, clipping and images.
#include <array>
#include <utility>

#include "base/unicode.hpp"
#include "pdf/interpreter.hpp"

namespace pdftx::pdf {
namespace {

/// A map or a scatter plot can hold millions. Layout has seen enough of the page by then.
constexpr std::size_t most_shapes = 100'000;

/// In points.
constexpr double largest_dot = 8;
constexpr double largest_tick_box = 14;
constexpr double freedom_to_move = 40;

}  // namespace

bool Interpreter::execute_path(const Operation& operation) {
    const auto point = [&](std::size_t index) {
        return state_.ctm.apply(Point{operation.number(index), operation.number(index + 1)});
    };
    if (path_.is_empty()) {
        path_begin_ = operation.begin;
    }
    switch (op(operation.name)) {
        case op("m"):
            path_.move_to(point(0));
            break;
        case op("l"):
            path_.line_to(point(0));
            break;
        case op("c"):
            path_.curve_to(point(0), point(2), point(4));
            break;
        case op("v"):
        case op("y"):
            path_.curve_to(point(0), point(0), point(2));
            break;
        case op("h"):
            path_.close();
            break;
        case op("re"): {
            const double x = operation.number(0);
            const double y = operation.number(1);
            path_.move_to(point(0));
            path_.line_to(state_.ctm.apply(Point{x + operation.number(2), y}));
            path_.line_to(state_.ctm.apply(Point{x + operation.number(2), y + operation.number(3)}));
            path_.line_to(state_.ctm.apply(Point{x, y + operation.number(3)}));
            path_.close();
            break;
        }
        case op("W"):
        case op("W*"):
            clips_next_ = true;
            break;
            // clang-format off
        case op("f"): case op("F"): case op("f*"): case op("n"): case op("S"): case op("s"):
        case op("B"): case op("B*"): case op("b"): case op("b*"): {
            // clang-format on
            const char letter = static_cast<char>(operation.name.front() | ' ');
            if (operation.name.front() == 's' || operation.name.front() == 'b') {
                path_.close();
            }
            paint_path(operation, letter == 'f' || letter == 'b', letter == 's' || letter == 'b');
            break;
        }
        case op("sh"): {
            std::array shapes{Shape{.kind = Shape::Kind::picture, .box = state_.clip}};
            keep_shapes(shapes, {}, black_ink, nullptr);
            break;
        }
        case op("BI"): {
            const Token* is_mask = operation.value_of("IM");
            paint_image(operation, is_mask != nullptr && is_mask->raw == "true", Object::newNull());
            break;
        }
        default:
            return false;
    }
    return true;
}

/// Some producers make a letter bold by painting its outline over it.
bool Interpreter::traces_last_glyph(const Rect& bounds) const {
    if (content_.page.glyphs.empty() || path_.is_rectangle()) {
        return false;
    }
    const Glyph& glyph = content_.page.glyphs.back();
    const Rect square = glyph.matrix.apply(Rect{-0.15, -0.3, glyph.advance + 0.25, 1});
    return !glyph.text.empty() && is_letter(glyph.text[0]) && square.contains(bounds) &&
           4 * bounds.width() > square.width();
}

void Interpreter::paint_path(const Operation& operation, bool fills, bool strokes) {
    const ShapeSource source{{place_of(operation), " n"}, path_begin_, state_.ctm};
    // A round bullet is often filled and stroked at once, and is one thing.
    const Rect bounds = path_.bounds();
    const bool is_dot = fills && !path_.is_rectangle() && std::max(bounds.width(), bounds.height()) < largest_dot;
    const ShapeSource* own_eraser = (fills != strokes || is_dot) && !clips_next_ ? &source : nullptr;
    const bool is_outline = !clips_next_ && traces_last_glyph(bounds);
    if (fills && !is_outline) {
        new_shapes_.clear();
        path_.add_filled(new_shapes_);
        if (new_shapes_.size() == 1) {
            new_shapes_[0].is_rectangle = path_.is_rectangle();
            new_shapes_[0].opaque = path_.is_rectangle() && state_.fill_hides() && state_.fill.pattern.isNull();
        }
        keep_shapes(new_shapes_, state_.fill, fill_ink(), own_eraser);
    }
    const bool is_tick_box = !fills && path_.is_rectangle() &&
                             std::min(bounds.width(), bounds.height()) > largest_dot / 2 &&
                             std::max(bounds.width(), bounds.height()) < largest_tick_box;
    if (is_outline || (strokes && is_tick_box)) {
        std::array shapes{Shape{.kind = Shape::Kind::stroke, .box = bounds, .traces_glyph = is_outline}};
        keep_shapes(shapes, state_.stroke, black_ink, &source);
    } else if (strokes && !is_dot) {
        new_shapes_.clear();
        path_.add_stroked(new_shapes_, state_.line_width_on_page());
        // Only a shape that may be drawn again needs its ink, and naming one is slow.
        const bool may_move = new_shapes_.size() == 1 && new_shapes_[0].kind != Shape::Kind::stroke;
        keep_shapes(new_shapes_, state_.stroke, may_move ? tables_.inks.find({.fill = state_.stroke}) : black_ink,
                    own_eraser);
    }
    if (std::exchange(clips_next_, false) && !path_.bounds().empty()) {
        state_.clip = state_.clip.clipped(path_.bounds());
        state_.clip_is_rectangle &= path_.is_rectangle();
    }
    path_.clear();
}

/// TeX's drivers draw rules as stretched one-pixel masks.
void Interpreter::paint_image(const Operation& operation, bool is_mask, const Object& picture) {
    std::array shapes{shape_of_area(state_.ctm.apply(Rect{0, 0, 1, 1}), Shape::Kind::picture)};
    shapes[0].faint = tables_.faint_pictures.contains(picture);
    shapes[0].opaque =
        !is_mask && state_.fill.opacity == 1 && entry(picture, "/SMask").isNull() && entry(picture, "/Mask").isNull();
    const bool is_plain = !is_mask && state_.fill_hides() && state_.clip.grown(1, 1).contains(shapes[0].box);
    shapes[0].opaque &= !state_.is_see_through && !state_.in_see_through_form;
    const ShapeSource source{{place_of(operation), " "},
                             operation.begin,
                             state_.ctm,
                             is_plain && Object(picture).isStream() ? std::optional(picture) : std::nullopt};
    keep_shapes(shapes, {}, is_mask ? fill_ink() : black_ink, &source);
}

void Interpreter::keep_shapes(std::span<Shape> shapes, const Colour& colour, InkId ink, const ShapeSource* source) {
    if (hidden() || colour.opacity == 0) {
        return;
    }
    for (Shape& shape : shapes) {
        shape.box = shape.box.clipped(state_.clip);
        if (!shape.box.empty() && content_.page.shapes.size() < most_shapes) {
            shape.ink = ink;
            shape.white = colour.white;
            shape.erasable = source != nullptr && shapes.size() == 1;
            const Rect range =
                shape.box.grown(freedom_to_move, freedom_to_move).clipped(content_.page.box.grown(-1, -1));
            shape.movable = shape.erasable && state_.ctm.invertible() && !frame_.in_text &&
                            (source->picture || state_.clip.contains(range));
            shape.glyphs_before = glyph_count();
            content_.page.shapes.push_back(shape);
            content_.shape_sources.push_back(shape.erasable ? *source : ShapeSource{});
            content_.shape_sources.back().piece = piece();
        }
    }
}

}  // namespace pdftx::pdf
