// The neutral markup: `The <b1>red</b1> car costs {1}`. A backslash makes the next byte text.
// Caches store it and keys are made of it, so it must never change. Services have spellings of their own.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/segment.hpp"

namespace pdftx::text {

std::string to_markup(const Segment& segment);

/// The exact inverse; nothing if the markup is ill-formed.
std::optional<Segment> from_markup(std::string_view markup);

}  // namespace pdftx::text
