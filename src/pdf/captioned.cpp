#include "pdf/captioned.hpp"

#include <algorithm>
#include <array>
#include <numbers>
#include <set>

#include "pdf/annotations.hpp"
#include "pdf/appearance.hpp"
#include "pdf/backdrop.hpp"
#include "pdf/painter.hpp"
#include "pdf/strings.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

constexpr double usual_size = 12;
constexpr double row_pitch = 1.15;  // In ems.

bool is_note(const Object& annotation) {
    return name_of(entry(annotation, "/Subtype")) == "/FreeText";
}

std::vector<int> selected_options(const Object& widget) {
    Object value = inherited(widget, "/V");
    std::set<std::string> values;
    for (const Object& one : value.isArray() ? items(value) : std::vector{value}) {
        values.insert(string_of(one));
    }
    std::vector<int> by_export;
    std::vector<int> by_text;
    for (int index = 0; const Object& option : items(inherited(widget, "/Opt"))) {
        if (values.contains(string_of(export_value(option)))) {
            by_export.push_back(index);
        } else if (values.contains(shown_text(option))) {
            by_text.push_back(index);
        }
        ++index;
    }
    return by_export.empty() ? by_text : by_export;
}

double border_width(const Object& annotation) {
    const std::vector<double> border = numbers_in(entry(annotation, "/Border"));
    return std::max(0.0, number_of(entry(entry(annotation, "/BS"), "/W"), border.size() > 2 ? border[2] : 1));
}

/// The part of the appearance that holds the text: a callout's line lies outside it.
Rect text_frame(const Object& annotation, const Rect& whole) {
    const std::vector<double> margins = numbers_in(entry(annotation, "/RD"));
    if (margins.size() != 4) {
        return whole;
    }
    // Acrobat and the viewers that follow it put the bottom second.
    const Rect frame{margins[0], margins[1], whole.x1 - margins[2], whole.y1 - margins[3]};
    return frame.area() > 0 ? frame.clipped(whole) : whole;
}

Font font_like(const std::string& name) {
    const auto has = [&name](std::initializer_list<const char*> parts) {
        return std::ranges::any_of(parts, [&name](const char* part) { return name.find(part) != std::string::npos; });
    };
    // The short ones are Acrobat's names for the standard fonts.
    return {.bold = has({"Bold", "HeBo", "TiBo", "CoBo"}),
            .italic = has({"Italic", "Oblique", "HeOb", "TiIt"}),
            .serif = has({"Times", "TiRo", "TiBo", "TiIt", "Serif", "Georgia", "Garamond", "Minion"}) && !has({"Sans"}),
            .monospace = has({"Cour", "CoBo", "Mono"})};
}

TextLook default_look(QPDF& file, const Object& annotation) {
    const std::string own = string_of(inherited(annotation, "/DA"));
    TextLook look = read_default_look(own.empty() ? string_of(entry(entry(file.getRoot(), "/AcroForm"), "/DA")) : own);
    const double degrees = number_of(entry(entry(annotation, "/MK"), "/R"), number_of(entry(annotation, "/Rotate")));
    look.angle = degrees * std::numbers::pi / 180;
    return look;
}

Caption blank_caption(const Object& annotation, const Rect& frame, const TextLook& look) {
    const double quarter = std::numbers::pi / 2;
    const Matrix to_form = Matrix::scaling(1, -1) * Matrix::rotation(std::round(look.angle / quarter) * quarter);
    const Rect box = to_form.inverse().apply(frame);
    const double border = border_width(annotation);
    const double alignment = std::clamp(number_of(inherited(annotation, "/Q")), 0.0, 2.0);
    return {.box = box.grown(-std::min(border + 1, box.width() / 8), -std::min(border + 1, box.height() / 8)),
            .to_form = to_form,
            .font = font_like(look.font),
            .size = look.size >= 1 ? std::min(look.size, std::max(box.height(), 1.0)) : usual_size,
            .align = static_cast<Caption::Align>(static_cast<int>(alignment))};
}

InkId ink_of(std::span<const double> colour, Tables& tables) {
    return tables.inks.find({.fill = calibrated(colour)});
}

/// The ground and border that a viewer would make for an annotation with no appearance.
Drawing plain_ground(const Object& annotation, const Rect& frame, const TextLook& look, Tables& tables) {
    const Object colours = entry(annotation, "/MK");
    const auto ground = numbers_in(is_note(annotation) ? entry(annotation, "/C") : entry(colours, "/BG"));
    const auto border = is_note(annotation) ? look.colour : numbers_in(entry(colours, "/BC"));
    Drawing drawing;
    if (!ground.empty()) {
        drawing.figures.push_back(Figure::rectangle(frame, {}, ink_of(ground, tables)));
    }
    if (const double width = border_width(annotation); width > 0 && !border.empty()) {
        const auto [x0, y0, x1, y1] = frame;
        for (const Rect& edge : {Rect{x0, y0, x1, y0 + width}, Rect{x0, y1 - width, x1, y1},
                                 Rect{x0, y0, x0 + width, y1}, Rect{x1 - width, y0, x1, y1}}) {
            drawing.figures.push_back(Figure::rectangle(edge, {}, ink_of(border, tables)));
        }
    }
    return drawing;
}

/// As a viewer stretches an appearance over its annotation.
Matrix stretching(const Object& form, const Rect& whole) {
    const Rect box = matrix_of(entry(form, "/Matrix")).apply(rect_of(entry(form, "/BBox")));
    return box.area() > 0 ? Matrix::translation(-box.x0, -box.y0) *
                                Matrix::scaling(whole.width() / box.width(), whole.height() / box.height())
                          : Matrix{};
}

void draw_rows(Caption caption, const std::vector<std::string>& rows, double first, std::span<const int> selected,
               Tables& tables, const Captioned::Draw& draw, Drawing& drawing) {
    constexpr std::array selection = {0.6, 0.757, 0.855};
    const Rect list = caption.box;
    caption.box.y1 = list.y0 + row_pitch * caption.size;
    for (int row = static_cast<int>(std::clamp(first, 0.0, static_cast<double>(rows.size())));
         row < std::ssize(rows) && caption.box.centre().y < list.y1; ++row) {
        if (std::ranges::binary_search(selected, row)) {
            drawing.figures.push_back(Figure::rectangle(caption.box, caption.to_form, ink_of(selection, tables)));
        }
        caption.text = rows[row];
        draw(caption, drawing);
        caption.box = Matrix::translation(0, row_pitch * caption.size).apply(caption.box);
    }
}

}  // namespace

bool Captioned::suits(const Object& annotation) {
    return is_note(annotation) ||
           (name_of(entry(annotation, "/Subtype")) == "/Widget" && kind_of_field(annotation) != FieldKind::other);
}

Captioned::Captioned(const Object& annotation, int page)
    : annotation_(annotation),
      page_(page),
      kind_(is_note(annotation) ? FieldKind::other : kind_of_field(annotation)),
      selected_(selected_options(annotation)),
      source_(shown()) {}

std::vector<std::string> Captioned::shown() const {
    if (kind_ == FieldKind::other) {
        return {string_of(entry(annotation_, "/Contents"))};
    }
    if (kind_ == FieldKind::push_button) {
        return {string_of(entry(entry(annotation_, "/MK"), "/CA"))};
    }
    const std::vector<Object> options = items(inherited(annotation_, "/Opt"));
    std::vector<std::string> texts;
    if (kind_ == FieldKind::list_box) {
        std::ranges::transform(options, std::back_inserter(texts), shown_text);
    } else if (!selected_.empty()) {
        texts.push_back(shown_text(options.at(selected_.front())));
    }
    return texts;
}

Object Captioned::new_appearance(QPDF& file, Tables& tables, const Object& old, const Draw& draw) const {
    const Backdrop backdrop = make_backdrop(file, old, kind_ == FieldKind::list_box);
    if (kind_ == FieldKind::push_button && !Object(backdrop.form).isNull() && !backdrop.look) {
        return old;  // An icon alone.
    }
    const Rect place = rect_of(entry(annotation_, "/Rect"));
    const Rect whole{0, 0, place.width(), place.height()};
    const Rect frame = text_frame(annotation_, whole);
    TextLook look = backdrop.look.value_or(default_look(file, annotation_));
    Resources resources(Object::newNull());
    std::string content;
    // An appearance in which no text was found may show it as outlines.
    if (backdrop.look) {
        const Matrix matrix = stretching(backdrop.form, whole);
        look.size *= std::min(matrix.a, matrix.d);
        content = "q ";
        put_matrix(content, matrix);
        content += "cm " + resources.add("/XObject", backdrop.form) + " Do Q\n";
    } else {
        content = paint(plain_ground(annotation_, frame, look, tables), {}, tables, resources);
    }

    Caption caption = blank_caption(annotation_, frame, look);
    caption.ink = ink_of(look.colour, tables);
    caption.page = page_;
    caption.is_centred_vertically = kind_ != FieldKind::other;
    caption.align = kind_ == FieldKind::push_button ? Caption::Align::centre : caption.align;
    Drawing drawing;
    if (kind_ == FieldKind::list_box) {
        draw_rows(caption, shown(), number_of(inherited(annotation_, "/TI")), selected_, tables, draw, drawing);
    } else {
        caption.text = shown().front();
        draw(caption, drawing);
    }
    const std::string text = paint(drawing, {}, tables, resources);
    // A viewer replaces the marked part when another item is chosen.
    const bool is_choice = kind_ == FieldKind::combo_box || kind_ == FieldKind::list_box;
    content += is_choice ? "/Tx BMC" + text + "EMC\n" : text;
    return new_form(file, content, whole, resources.dictionary());
}

void Captioned::redraw(QPDF& file, Tables& tables, const Draw& draw) const {
    if (shown() == source_ || !(rect_of(entry(annotation_, "/Rect")).area() > 0)) {
        return;
    }
    Object normal = entry(entry(annotation_, "/AP"), "/N");
    if (normal.isDictionary()) {
        normal = copy_of(normal);
        for (const auto& [state, form] : normal.getDictAsMap()) {
            normal.replaceKey(state, new_appearance(file, tables, form, draw));
        }
    } else {
        normal = new_appearance(file, tables, normal, draw);
    }
    // The looks for a pointer over it or pressing it would show the old text.
    change_entry(annotation_, "/AP", Object::newDictionary({{"/N", normal}}));
}

}  // namespace pdftx::pdf
