// Servers and models say what they mean in prose, so much here is a search for words.
#pragma once

#include <algorithm>
#include <cctype>
#include <initializer_list>
#include <string_view>

namespace pdftx::services::openai {

/// Whether any of the phrases, given in lower case, occurs in the text in any case.
inline bool mentions(std::string_view text, std::initializer_list<std::string_view> phrases) {
    const auto same = [](unsigned char found, unsigned char wanted) { return std::tolower(found) == wanted; };
    return std::ranges::any_of(
        phrases, [&](std::string_view phrase) { return !std::ranges::search(text, phrase, same).empty(); });
}

}  // namespace pdftx::services::openai
