#pragma once

#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// In UTF-8; empty for anything but a string.
inline std::string string_of(Object text) {
    return text.isString() ? text.getUTF8Value() : std::string{};
}

}  // namespace pdftx::pdf
