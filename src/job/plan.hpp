// What the settings name is opened and checked against each other, so that a mistake shows before anything is sent.
#pragma once

#include "job/request.hpp"
#include "job/work.hpp"

namespace pdftx::job {

/// Makes no request. Throws UsageError.
services::AnyService checked_service(const config::Settings& settings);

/// Throws UsageError if `--font` names a family that is not installed.
void require_font(const config::Settings& settings);

/// The results that each source is to have.
std::vector<batch::Edition> editions_of(const config::Settings& settings);

struct Plan {
    /// The request must outlive it. Throws UsageError.
    explicit Plan(const Request& wanted, batch::Purpose purpose = batch::Purpose::results);

    const Request& request;
    config::Settings settings;
    services::Identity service;
    bool is_laid_out_here = false;  ///< The service takes paragraphs.
    batch::Found found;             ///< For all shards.
    Work work;
};

}  // namespace pdftx::job
