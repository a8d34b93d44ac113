#pragma once

#include <span>

#include "batch/failed_list.hpp"
#include "config/choices.hpp"

namespace pdftx::job {

/// Files that share their settings. `translate` has one request, and `retry` one for each earlier job.
struct Request {
    batch::Inputs inputs;
    config::Choices choices;
    std::optional<batch::SavedOptions> retried;  ///< The earlier job that this one takes over.
    bool is_split_already = false;               ///< The inputs are a shard's own, so none is left out.
};

/// With the paths that the settings list. Throws UsageError.
Request request_for(std::vector<std::filesystem::path> named, const config::Choices& choices);

/// `flags` win over the settings that the lists remember. Throws UsageError.
std::vector<Request> requests_to_retry(std::span<const std::filesystem::path> lists, const config::Choices& flags,
                                       const config::Environment& environment);

}  // namespace pdftx::job
