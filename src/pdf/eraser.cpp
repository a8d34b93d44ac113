#include "pdf/eraser.hpp"

#include <span>

#include "pdf/lexer.hpp"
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

bool is_erased(const ShownCode& code, const std::vector<bool>& erased) {
    return code.glyph != ShownCode::no_glyph && erased[code.glyph];
}

std::string without_erased(const Operation& show, std::span<const ShownCode> codes, const std::vector<bool>& erased) {
    std::string out = " ";
    if (show.name == "\"") {
        put_number(out, show.number(0), 6);
        out += "Tw ";
        put_number(out, show.number(1), 6);
        out += "Tc ";
    }
    out += show.name.starts_with('T') ? "" : "T* ";
    ShowArray array(out);
    auto code = codes.begin();
    for (const Token& operand : show.operands) {
        if (!operand.is_string()) {
            array.shift(show.name == "TJ" ? operand.number : 0);
            continue;
        }
        const std::string bytes = operand.decoded();
        for (std::size_t at = 0; at < bytes.size(); at += code->length, ++code) {
            if (is_erased(*code, erased)) {
                array.shift(code->shift);
            } else {
                array.keep(std::string_view(bytes).substr(at, code->length));
            }
        }
    }
    array.finish();
    return out;
}

}  // namespace

std::vector<Replacement> erase(const PageContent& content, const PageEdit& edit) {
    std::vector<bool> erased(content.page.glyphs.size());
    for (const std::uint32_t glyph : edit.erased_glyphs) {
        erased.at(glyph) = true;
    }

    std::vector<Replacement> changes;
    Operation operation;
    for (const Show& show : content.shows) {
        const auto codes = std::span(content.codes).subspan(show.first_code, show.end_code - show.first_code);
        if (std::ranges::any_of(codes, [&](const ShownCode& code) { return is_erased(code, erased); })) {
            Lexer(std::string_view(*content.streams[show.place.stream].data).substr(show.place.begin)).next(operation);
            changes.push_back({show.place, without_erased(operation, codes, erased)});
        }
    }
    for (const ActualText& section : content.actual_texts) {
        const auto end = erased.begin() + section.end_glyph;
        if (std::find(erased.begin() + section.first_glyph, end, true) != end) {
            changes.push_back({section.place, "/Span BMC"});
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
