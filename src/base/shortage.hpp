// When the machine runs out of descriptors, threads or memory, the file at hand is not to blame, and the next one
// would fare no better.
#pragma once

#include <string_view>

namespace pdftx {

/// `cause` is an errno.
bool is_shortage(int cause);

/// Throws RunError if it is one. `action` is what could not be done: "open a font".
void throw_if_shortage(int cause, std::string_view action);

/// Throws RunError if hardly a descriptor is left. For libraries that pass over a file that they cannot open.
void require_spare_descriptors(std::string_view action);

}  // namespace pdftx
