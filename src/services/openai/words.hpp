// Servers and models say what they mean in prose, so much here is a search for words.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string_view>

#include "base/ascii.hpp"

namespace pdftx::services::openai {

/// Whether any of the phrases, given in lower case, occurs in the text in any case.
inline bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
    const std::string lower = ascii_lower(text);
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return lower.find(phrase) != std::string::npos; });
}

}  // namespace pdftx::services::openai
