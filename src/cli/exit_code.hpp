// Scripts rely on these numbers: never change one.
#pragma once

namespace pdftx::cli::exit_code {

constexpr int success = 0;
constexpr int run_failed = 1;
constexpr int usage = 2;
constexpr int some_files_failed = 3;
constexpr int output_busy = 4;
constexpr int quota = 5;

}  // namespace pdftx::cli::exit_code
