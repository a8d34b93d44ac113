// Writes the tokens of a content stream, each followed by what the next one needs to stand apart.
#pragma once

#include <string>
#include <string_view>

#include "pdf/page.hpp"

namespace pdftx::pdf {

void put_number(std::string& out, double value, int decimals = 3);
void put_point(std::string& out, Point point);
void put_matrix(std::string& out, const Matrix& matrix);

/// Hex digits without their brackets.
void put_hex(std::string& out, Code code);

}  // namespace pdftx::pdf
