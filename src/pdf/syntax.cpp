#include "pdf/syntax.hpp"

#include <array>
#include <charconv>

namespace pdftx::pdf {

void put_number(std::string& out, double value, int decimals) {
    constexpr double largest = 2e9;  // Readers need not take more than a 32-bit integer.
    std::array<char, 32> digits{};
    value = std::isnan(value) ? 0 : std::clamp(value, -largest, largest);
    const char* end = std::to_chars(digits.begin(), digits.end(), value, std::chars_format::fixed, decimals).ptr;
    std::string_view text(digits.data(), end);
    if (decimals > 0) {
        text = text.substr(0, text.find_last_not_of('0') + 1);
        text.remove_suffix(text.ends_with('.') ? 1 : 0);
    }
    out += text == "-0" ? "0" : text;
    out += ' ';
}

void put_point(std::string& out, Point point) {
    put_number(out, point.x);
    put_number(out, point.y);
}

void put_matrix(std::string& out, const Matrix& matrix) {
    constexpr int decimals = 7;  // An error in a factor is multiplied by the page's size.
    for (const double factor : {matrix.a, matrix.b, matrix.c, matrix.d}) {
        put_number(out, factor, decimals);
    }
    put_point(out, matrix.origin());
}

void put_hex(std::string& out, Code code) {
    for (int shift = code.length * 8 - 4; shift >= 0; shift -= 4) {
        out += "0123456789ABCDEF"[code.value >> shift & 15U];
    }
}

}  // namespace pdftx::pdf
