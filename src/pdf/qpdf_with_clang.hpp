// Included first in every file of this room. qpdf 11.3 holds a vector of JSON inside JSON, whose destructor clang
// instantiates too early in C++20. We never touch that vector, so any type of its size will do.
#pragma once

#ifdef __clang__
#include <vector>

class JSON;
template <>
class std::vector<JSON> {
    [[maybe_unused]] std::vector<char> storage_;
};
#endif
