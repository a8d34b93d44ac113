// Dashboards rely on these names: add metrics, but never change one.
#pragma once

#include "cli/summary.hpp"

namespace pdftx::cli {

/// In Prometheus's text format.
std::string to_metrics(const job::Totals& summary, bool is_running, std::chrono::system_clock::time_point now);

}  // namespace pdftx::cli
