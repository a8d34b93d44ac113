#pragma once

#include <span>

#include "cli/command_line.hpp"

namespace pdftx::cli {

std::span<const Subcommand> all_commands();

int translate_command(const Invocation& invocation);
int retry_command(const Invocation& invocation);
int cache_command(const Invocation& invocation);
int inspect_command(const Invocation& invocation);
int doctor_command(const Invocation& invocation);

/// Says so, even when quiet, if neither a service nor a target was chosen.
void mention_the_offline_default(const Choices& choices, Console& console);

}  // namespace pdftx::cli
