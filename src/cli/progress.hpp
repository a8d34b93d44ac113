#pragma once

#include <chrono>
#include <deque>
#include <string>

#include "base/duration.hpp"
#include "net/traffic.hpp"

namespace pdftx::cli {

/// The end of the status line: why requests wait, if they do, then the permits. Empty before the first request.
std::string describe(const net::TrafficStatus& traffic);

/// The text of the status line.
class Progress {
public:
    using Time = std::chrono::steady_clock::time_point;

    Progress(std::size_t files, Time start) : files_(files), recent_{start} {}

    void file_ended(bool failed, Time now);

    /// What matters most comes first, since a narrow terminal cuts the rest off.
    [[nodiscard]] std::string line(std::uint64_t requests, Time now) const;

private:
    std::size_t files_;
    std::size_t ended_ = 0;
    std::size_t failed_ = 0;
    std::deque<Time> recent_;  ///< When the latest files ended, after the moment from which they are counted.
};

}  // namespace pdftx::cli
