// What the settings name is opened and checked against each other, so that a mistake shows before anything is sent.
#pragma once

#include "job/request.hpp"
#include "job/work.hpp"

namespace pdftx::job {

/// Makes no request. Throws UsageError.
services::AnyService checked_service(const config::Settings& settings);

/// Throws UsageError if `--font` names a family that is not installed.
void require_font(const config::Settings& settings);

struct Plan {
    /// The request must outlive it. Throws UsageError.
    explicit Plan(const Request& wanted);

    const Request& request;
    config::Settings settings;
    services::Identity service;
    Work work;
    std::vector<std::filesystem::path> results_without_source;  ///< Only for a report on whole folders.
};

}  // namespace pdftx::job
