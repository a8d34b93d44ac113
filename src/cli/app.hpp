#pragma once

#include <string>
#include <vector>

namespace pdftx::cli {

/// The whole program: takes the arguments after its name, and returns the exit code.
int run(const std::vector<std::string>& arguments);

}  // namespace pdftx::cli
