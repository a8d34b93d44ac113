#pragma once

#include <cstdint>

namespace pdftx::supervise {

/// In bytes: what the machine has to spare now, or the limit of our container or service if that is less.
std::int64_t available_memory();

}  // namespace pdftx::supervise
