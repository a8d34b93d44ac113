#include "pdf/eraser.hpp"

#include "pdf/lexer.hpp"
#include "pdf/sections.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

/// Builds a TJ array, adding up the numbers between the codes that stay.
class ShowArray {
public:
    explicit ShowArray(std::string& out) : out_(out) { out_ += '['; }

    void shift(double amount) { shift_ += amount; }

    void keep(std::string_view bytes) {
        put_shift();
        if (out_.back() == '>') {
            out_.pop_back();
        } else {
            out_ += '<';
        }
        for (const char byte : bytes) {
            put_hex(out_, {static_cast<unsigned char>(byte), 1});
        }
        out_ += '>';
    }

    /// Runs other operators, and goes on in a new array.
    void interrupt(std::string_view operators) {
        finish();
        out_.append(operators) += '[';
    }

    void finish() {
        put_shift();
        out_ += "]TJ";
    }

private:
    void put_shift() {
        if (shift_ != 0) {
            put_number(out_, shift_);
            shift_ = 0;
        }
    }

    std::string& out_;
    double shift_ = 0;
};

bool is_changed(const Show& show, const PageContent& content, const TextChanges& text) {
    for (std::uint32_t glyph = show.first_glyph; glyph < show.end_glyph; ++glyph) {
        if (text.erased[glyph] || text.pieces[glyph] != content.page.glyphs[glyph].piece) {
            return true;
        }
    }
    const auto insertion = text.insertions.lower_bound(show.first_glyph);
    return insertion != text.insertions.end() && insertion->first < show.end_glyph;
}

std::string rewritten(const Operation& show, const Show& place, const PageContent& content, const TextChanges& text) {
    std::string out = " ";
    if (show.name == "\"") {
        put_number(out, show.number(0), 6);
        out += "Tw ";
        put_number(out, show.number(1), 6);
        out += "Tc ";
    }
    out += show.name.starts_with('T') ? "" : "T* ";
    ShowArray array(out);
    auto code = content.codes.begin() + place.first_code;
    double pen = place.pen;
    std::optional<PieceId> open;
    for (const Token& operand : show.operands) {
        if (!operand.is_string()) {
            const double shift = show.name == "TJ" ? operand.number : 0;
            array.shift(shift);
            pen += shift;
            continue;
        }
        const std::string bytes = operand.decoded();
        for (std::size_t at = 0; at < bytes.size(); at += code->length, ++code) {
            const bool is_glyph = code->glyph != ShownCode::no_glyph;
            if (is_glyph && text.erased[code->glyph]) {
                array.shift(code->shift);
            } else {
                if (is_glyph && open.value_or(content.page.glyphs[code->glyph].piece) != text.pieces[code->glyph]) {
                    array.interrupt((open ? " EMC" : "") + begin_piece(text.pieces[code->glyph]));
                    open = text.pieces[code->glyph];
                }
                array.keep(std::string_view(bytes).substr(at, code->length));
            }
            pen += code->shift;
            if (const auto insertion = text.insertions.find(code->glyph); insertion != text.insertions.end()) {
                std::string operators = " ET" + insertion->second + "BT ";
                put_matrix(operators, place.line);
                array.interrupt(operators + "Tm ");
                array.shift(pen);
            }
        }
    }
    array.finish();
    return open ? out + " EMC" : out;
}

}  // namespace

std::vector<Replacement> erase(const PageContent& content, const PageEdit& edit, const TextChanges& text) {
    std::vector<Replacement> changes;
    Operation operation;
    for (const Show& show : content.shows) {
        if (is_changed(show, content, text)) {
            Lexer(std::string_view(*content.streams[show.place.stream].data).substr(show.place.begin)).next(operation);
            changes.push_back({show.place, rewritten(operation, show, content, text)});
        }
    }
    for (const std::uint32_t shape : edit.erased_shapes) {
        changes.push_back(content.shape_sources.at(shape).eraser);
    }
    for (const auto& [shape, move] : edit.moved_shapes) {
        const ShapeSource& source = content.shape_sources.at(shape);
        const Place& place = source.eraser.place;
        if (source.picture) {
            changes.push_back(source.eraser);
            continue;
        }
        std::string opening = " q ";
        put_matrix(opening, source.ctm * move * source.ctm.inverse());
        changes.push_back({{place.stream, source.begin, source.begin}, opening + "cm "});
        changes.push_back({{place.stream, place.end, place.end}, " Q "});
    }
    return changes;
}

}  // namespace pdftx::pdf
