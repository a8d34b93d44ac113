// The interpreter's operators for text.
#include <utility>

#include "pdf/interpreter.hpp"
#include "pdf/limits.hpp"

namespace pdftx::pdf {
namespace {

// Values of Tr.
constexpr int stroke_mode = 1;
constexpr int fill_and_stroke_mode = 2;
constexpr int invisible_mode = 3;

constexpr double tj_units_per_em = 1000;

}  // namespace

bool Interpreter::execute_text(const Operation& operation) {
    switch (op(operation.name)) {
        case op("BT"):
            text_matrix_ = line_matrix_ = {};
            if (std::exchange(frame_.in_text, true)) {
                repair(operation, "ET BT");
            }
            break;
        case op("ET"):
            std::exchange(frame_.in_text, false) ? add_anchor(operation.end) : repair(operation);
            break;
        case op("Tf"):
            select_font(operation);
            break;
        case op("Tc"):
            state_.character_spacing = operation.number(0);
            break;
        case op("Tw"):
            state_.word_spacing = operation.number(0);
            break;
        case op("Tz"):
            state_.horizontal_scale = operation.number(0) / 100;
            break;
        case op("TL"):
            state_.leading = operation.number(0);
            break;
        case op("Ts"):
            state_.rise = operation.number(0);
            break;
        case op("Tr"):
            state_.render_mode = static_cast<int>(std::clamp(operation.number(0), 0.0, 7.0));
            break;
        case op("Tm"):
            text_matrix_ = line_matrix_ = matrix_of(operation);
            break;
        case op("TD"):
            state_.leading = -operation.number(1);
            [[fallthrough]];
        case op("Td"):
            move_line(operation.number(0), operation.number(1));
            break;
        case op("T*"):
            move_line(0, -state_.leading);
            break;
        case op("\""):
            state_.word_spacing = operation.number(0);
            state_.character_spacing = operation.number(1);
            [[fallthrough]];
        case op("'"):
            move_line(0, -state_.leading);
            [[fallthrough]];
        case op("Tj"):
        case op("TJ"):
            show(operation);
            break;
        default:
            return false;
    }
    return true;
}

void Interpreter::select_font(const Operation& operation) {
    if (operation.operands.size() != 2) {
        return;
    }
    const auto [found, is_new] = frame_.fonts.try_emplace(operation.operands[0].raw, nullptr);
    if (is_new) {
        Object font = find_resource(frame_.resources, "/Font", operation.operands[0]);
        found->second = font.isDictionary() ? &tables_.fonts.find(font) : nullptr;
    }
    state_.font = found->second;
    state_.font_size = operation.number(1);
}

void Interpreter::move_line(double x, double y) {
    text_matrix_ = line_matrix_ = Matrix::translation(x, y) * line_matrix_;
}

void Interpreter::move_pen(double distance) {
    const Point step = state_.font->font.vertical ? Point{0, distance} : Point{distance * state_.horizontal_scale, 0};
    const Point pen = text_matrix_.apply(step);
    text_matrix_.e = pen.x;
    text_matrix_.f = pen.y;
}

InkId Interpreter::text_ink() {
    if (state_.render_mode != stroke_mode && state_.render_mode != fill_and_stroke_mode) {
        return fill_ink();
    }
    const Ink::Mode mode = state_.render_mode == stroke_mode ? Ink::Mode::stroke : Ink::Mode::both;
    return tables_.inks.find({state_.fill, state_.stroke, mode, state_.line_width_on_page()});
}

void Interpreter::show(const Operation& operation) {
    if (state_.font == nullptr) {
        return;
    }
    if (depth_ == Depth::codes) {
        for (const Token& operand : operation.operands) {
            note_codes(operand.is_string() ? operand.decoded() : "");
        }
        return;
    }
    const auto first_code = static_cast<std::uint32_t>(content_.codes.size());
    const InkId ink = text_ink();
    const bool is_plain = state_.render_mode <= invisible_mode && state_.font_size * state_.horizontal_scale != 0 &&
                          line_matrix_.invertible() && (sections_.empty() || !sections_.back().is_in_text);
    Show shown{place_of(operation), first_code,  0,
               glyph_count(),       0,           is_plain && frame_.in_text && takes_new_text(),
               state_.ctm,          state_.clip, line_matrix_};
    if (shown.may_be_interrupted) {
        const Point pen = line_matrix_.inverse().apply(text_matrix_.origin());
        shown.pen = -(state_.font->font.vertical ? pen.y : pen.x / state_.horizontal_scale) * tj_units_per_em /
                    state_.font_size;
    }
    for (const Token& operand : operation.operands) {
        if (operand.is_string()) {
            show_string(operand.decoded(), ink);
        } else if (operation.name == "TJ") {
            move_pen(-operand.number / tj_units_per_em * state_.font_size);
        }
    }
    if (content_.codes.size() > first_code) {
        shown.end_code = static_cast<std::uint32_t>(content_.codes.size());
        shown.end_glyph = glyph_count();
        content_.shows.push_back(shown);
    }
}

void Interpreter::note_codes(std::string_view bytes) {
    while (!bytes.empty()) {
        const Code code = state_.font->codes.first_code(bytes);
        bytes.remove_prefix(code.length);
        state_.font->look_up(code);
        run_ = state_.font != last_font_ ? 1 : run_ + (code != last_code_ ? 1 : 0);
        state_.font->longest_run = std::max(state_.font->longest_run, run_);
        last_font_ = state_.font;
        last_code_ = code;
        limits::glyphs.check(++codes_shown_);
    }
}

void Interpreter::show_string(std::string_view bytes, InkId ink) {
    FontEntry& font = *state_.font;
    const double size = state_.font_size;
    const Matrix scaling{size * state_.horizontal_scale, 0, 0, size, 0, state_.rise};
    // Text that clips is a window on a picture: erasing it would take the picture away.
    const bool is_editable = state_.render_mode <= invisible_mode && !hidden();
    const bool is_fake_bold =
        state_.render_mode == fill_and_stroke_mode && state_.fill.components == state_.stroke.components;
    const InkId plain_ink = is_fake_bold ? fill_ink() : ink;
    while (!bytes.empty()) {
        const Code code = font.codes.first_code(bytes);
        bytes.remove_prefix(code.length);
        const Character& character = font.look_up(code);
        const double distance = (font.font.vertical ? -character.advance : character.advance) * size +
                                state_.character_spacing + (code == Code{' ', 1} ? state_.word_spacing : 0);
        ShownCode shown{.length = code.length, .shift = -distance * tj_units_per_em / size};
        const Matrix matrix = scaling * text_matrix_ * state_.ctm;
        const Point middle =
            font.font.vertical ? Point{0, -character.advance / 2} : Point{character.advance / 2, font.font.em / 4};
        if (is_editable && matrix.invertible() && state_.clip.contains(matrix.apply(middle))) {
            shown.glyph = glyph_count();
            content_.page.glyphs.push_back({
                .text = character.text,
                .matrix = matrix,
                .advance = character.advance,
                .font = &font.font,
                .code = code,
                .ink = ink,
                .plain_ink = plain_ink,
                .white = state_.fill.white && plain_ink == fill_ink(),
                .invisible = state_.render_mode == invisible_mode ||
                             (state_.render_mode != stroke_mode && state_.fill.opacity == 0),
                .block = sections_.empty() ? 0 : sections_.back().block,
                .piece = piece(),
            });
        }
        content_.codes.push_back(shown);
        limits::glyphs.check(content_.codes.size());
        move_pen(distance);
    }
}

}  // namespace pdftx::pdf
