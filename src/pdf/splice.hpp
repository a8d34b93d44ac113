#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pdftx::pdf {

/// Text in place of some bytes, or between two.
struct Splice {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::string text;
};

/// Insertions at one place keep their order. One that starts within an earlier one is left out.
std::string spliced(std::string_view content, std::vector<Splice> splices);

}  // namespace pdftx::pdf
