// How many descriptors this process may have, and has.
#pragma once

#include <cstdint>

namespace pdftx {

std::int64_t descriptor_limit();

/// Raises the soft limit to `wanted`, or as far as the hard limit lets it. It never lowers it.
void raise_descriptor_limit(std::int64_t wanted);

std::int64_t descriptors_in_use();

}  // namespace pdftx
