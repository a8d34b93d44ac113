#pragma once

#include <string>
#include <string_view>

namespace pdftx {

/// Changes only A to Z, whatever the locale, so UTF-8 stays whole.
inline std::string ascii_lower(std::string_view text) {
    std::string lower(text);
    for (char& byte : lower) {
        byte = byte >= 'A' && byte <= 'Z' ? static_cast<char>(byte - 'A' + 'a') : byte;
    }
    return lower;
}

}  // namespace pdftx
