#include "pdf/syntax.hpp"

#include <array>
#include <charconv>

namespace pdftx::pdf {

void put_number(std::string& out, double value, int decimals) {
    constexpr double largest = 2e9;  // Readers need not take more than a 32-bit integer.
    std::array<char, 32> digits{};
    value = std::isnan(value) ? 0 : std::clamp(value, -largest, largest);
    // Whole numbers are printed several times faster than fractions.
    long long unit = 1;
    for (int place = 0; place < decimals; ++place) {
        unit *= 10;
    }
    const long long scaled = std::llround(std::abs(value) * static_cast<double>(unit));
    out += value < 0 && scaled != 0 ? "-" : "";
    out.append(digits.data(), std::to_chars(digits.begin(), digits.end(), scaled / unit).ptr);
    if (scaled % unit != 0) {
        const std::string_view fraction(digits.data(),
                                        std::to_chars(digits.begin(), digits.end(), unit + scaled % unit).ptr);
        digits[0] = '.';
        out += fraction.substr(0, fraction.find_last_not_of('0') + 1);
    }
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
