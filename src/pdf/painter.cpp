#include "pdf/painter.hpp"

#include "pdf/sections.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

class Painter {
public:
    Painter(std::string& out, Tables& tables, Resources& resources)
        : out_(out), tables_(tables), resources_(resources) {}

    void fill(const Figure& figure) {
        use_ink(figure.ink, figure.emboldening);
        for (const Figure::Step& step : figure.steps) {
            if (step.kind == Figure::Step::Kind::curve) {
                put_point(out_, step.control1);
                put_point(out_, step.control2);
            }
            put_point(out_, step.to);
            out_ += "mlc"[static_cast<int>(step.kind)];
            out_ += ' ';
        }
        if (!figure.steps.empty()) {
            out_ += figure.emboldening > 0 ? "b\n" : "f\n";
        }
    }

    void show(std::span<const Mark> marks, std::span<const PieceId> pieces) {
        out_ += "BT 0 Tc 0 Tw 100 Tz 0 Ts\n";
        for (std::size_t begin = 0, end = 0; begin < marks.size();) {
            while (end < marks.size() && (pieces.empty() || pieces[end] == pieces[begin])) {
                ++end;
            }
            out_ += pieces.empty() ? "" : begin_piece(pieces[begin]);
            while (begin < end) {
                begin += show_run(marks.subspan(begin, end - begin));
            }
            out_ += pieces.empty() ? "" : "EMC\n";
        }
        out_ += "ET\n";
    }

private:
    /// Shows the marks that share the first one's font, ink and baseline, and says how many they were.
    std::size_t show_run(std::span<const Mark> marks) {
        constexpr double negligible = 0.0005;  // In ems.
        const Mark& first = marks.front();
        use_ink(first.ink, first.emboldening);
        if (font_ != first.font) {
            font_ = first.font;
            out_ += resources_.add("/Font", tables_.fonts[first.font].object) + " 1 Tf ";
        }
        put_matrix(out_, first.matrix);
        out_ += "Tm [<";
        put_hex(out_, first.code);

        const Matrix to_run = first.matrix.inverse();
        double pen = first.advance;
        std::size_t count = 1;
        for (; count < marks.size() && marks[count - 1].advance != 0; ++count) {
            const Mark& mark = marks[count];
            const Matrix offset = mark.matrix * to_run;
            const double drift = std::abs(offset.a - 1) + std::abs(offset.b) + std::abs(offset.c) +
                                 std::abs(offset.d - 1) + std::abs(offset.f);
            if (mark.font != first.font || mark.ink != first.ink || mark.emboldening != first.emboldening ||
                !(drift < negligible)) {
                break;
            }
            if (const double shift = std::round((pen - offset.e) * 1000); shift != 0) {
                out_ += '>';
                put_number(out_, shift, 0);
                out_.back() = '<';
                pen -= shift / 1000;
            }
            put_hex(out_, mark.code);
            pen += mark.advance;
        }
        out_ += ">]TJ\n";
        return count;
    }

    void use_ink(InkId id, double emboldening) {
        if (ink_ == std::pair(id, emboldening)) {
            return;
        }
        ink_ = {id, emboldening};
        Ink ink = tables_.inks[id];
        if (emboldening > 0 && ink.mode == Ink::Mode::fill) {
            ink = {ink.fill, ink.fill, Ink::Mode::both, emboldening};
        }
        use_colour(ink.fill, false);
        if (ink.mode != Ink::Mode::fill) {
            use_colour(ink.stroke, true);
            put_number(out_, ink.line_width);
            out_ += "w 1 j [] 0 d ";
        }
        put_number(out_, static_cast<int>(ink.mode));
        out_ += "Tr ";
        const Object opacity = Object::newDictionary(
            {{"/ca", Object::newReal(ink.fill.opacity, 3)}, {"/CA", Object::newReal(ink.stroke.opacity, 3)}});
        out_ += resources_.add("/ExtGState", opacity) + " gs\n";
    }

    void use_colour(Colour colour, bool strokes) {
        out_ += colour.space.isName() ? colour.space.unparseResolved() : resources_.add("/ColorSpace", colour.space);
        out_ += strokes ? " CS " : " cs ";
        if (!colour.components.empty() || !colour.pattern.isNull()) {
            out_ +=
                colour.components + (colour.pattern.isNull() ? "" : resources_.add("/Pattern", colour.pattern) + " ");
            out_ += strokes ? "SCN " : "scn ";
        }
    }

    std::string& out_;
    Tables& tables_;
    Resources& resources_;
    std::optional<std::pair<InkId, double>> ink_;
    std::optional<FontId> font_;
};

}  // namespace

Object Resources::own_category(const std::string& category) {
    if (copied_.insert(category).second) {
        dictionary_.replaceKey(category, copy_of(entry(dictionary_, category)));
        // Ghostscript takes a font that is listed under two names for a circular reference.
        for (auto& [name, object] : dictionary_.getKey(category).getDictAsMap()) {
            if (object.isIndirect()) {
                names_.emplace(category + object.unparse(), Object::newName(name).unparse());
            }
        }
    }
    return dictionary_.getKey(category);
}

const std::string& Resources::add(const std::string& category, Object object) {
    Object listed = own_category(category);
    std::string& name = names_[category + object.unparse()];
    if (name.empty()) {
        do {
            name = "/Tx" + std::to_string(next_name_++);
        } while (listed.hasKey(name));
        listed.replaceKey(name, object);
    }
    return name;
}

void Resources::keep_only_objects(const std::multiset<std::string>& names) {
    const Object listed = entry(dictionary_, "/XObject");
    Object kept = Object::newDictionary();
    for (const std::string& name : names) {
        kept.replaceKey(name, entry(listed, name));
    }
    dictionary_.replaceKey("/XObject", names.empty() ? Object::newNull() : kept);
}

std::string paint(const Drawing& drawing, const Matrix& ctm, Tables& tables, Resources& resources,
                  std::span<const PieceId> pieces) {
    std::string out = "\nq ";
    put_matrix(out, ctm.inverse());
    out += "cm\n";
    Painter painter(out, tables, resources);
    for (const Figure& figure : drawing.figures) {
        painter.fill(figure);
    }
    if (!drawing.marks.empty()) {
        painter.show(drawing.marks, pieces);
    }
    return out + "Q\n";
}

}  // namespace pdftx::pdf
