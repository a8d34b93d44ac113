// Included first in every file of this room. qpdf 11.3 holds a vector of JSON inside JSON, whose destructor clang
// instantiates too early in C++20. We never destroy one, so declaring it is enough.
#pragma once

#ifdef __clang__
#include <vector>

class JSON;
template <>
std::vector<JSON>::~vector();
#endif
