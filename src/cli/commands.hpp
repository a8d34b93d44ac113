#pragma once

#include <span>

#include "cli/command_line.hpp"
#include "job/request.hpp"

namespace pdftx::cli {

std::span<const Subcommand> all_commands();

int translate_command(const Invocation& invocation);
int retry_command(const Invocation& invocation);
int export_command(const Invocation& invocation);
int terms_command(const Invocation& invocation);
int cache_command(const Invocation& invocation);
int inspect_command(const Invocation& invocation);
int doctor_command(const Invocation& invocation);

/// Runs the requests under a supervisor and reports. Returns the exit code, or throws the error that ended it early.
int run_requests(std::span<const job::Request> requests, const Invocation& invocation);

}  // namespace pdftx::cli
