#pragma once

#include <span>

#include "pdftx/cli/command_line.hpp"

namespace pdftx::cli {

std::span<const Subcommand> all_commands();

int translate_command(const Invocation& invocation);

}  // namespace pdftx::cli
