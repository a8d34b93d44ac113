#pragma once

#include <string>

namespace pdftx::cli {

/// What `--version` prints: a line for pdftx, then one for each library.
std::string version_report();

}  // namespace pdftx::cli
