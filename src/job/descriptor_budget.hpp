#pragma once

#include "config/settings.hpp"

namespace pdftx::job {

/// Raises this process's limit on open files to what `tasks` files can need. Where the hard limit forbids that, it
/// lowers the concurrency in `settings` to fit, with a warning.
config::Settings within_descriptor_limit(config::Settings settings, std::size_t tasks);

}  // namespace pdftx::job
