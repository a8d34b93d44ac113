// A line that names people, such as the one under a paper's title.
#pragma once

#include "words/tokens.hpp"

namespace pdftx::words {

struct NameList {
    std::vector<Stretch> names;
    bool is_marked = false;  ///< By initials, footnote marks or addresses, which a heading's words do not have.
};

/// The names that a text starts with, up to its end or to an affiliation. None if other words follow them.
NameList read_name_list(std::u32string_view text);

}  // namespace pdftx::words
