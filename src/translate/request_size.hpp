// How large a request may be, from what has become of the earlier ones. Sizes are in the unit of the service's limits.
#pragma once

#include <limits>
#include <mutex>

#include "net/clock.hpp"
#include "services/service.hpp"

namespace pdftx::translate {

/// Thread-safe. `usual` is always the size that the service's limits start at.
class RequestSize {
public:
    explicit RequestSize(net::Duration timeout);

    /// The `stated` limits, with `characters` raised or lowered.
    [[nodiscard]] services::Limits applied_to(services::Limits stated) const;

    /// Whether the latest answer came so soon that spreading work over the permits would gain nothing.
    [[nodiscard]] bool is_instant() const;

    void note_answer(std::size_t size, std::size_t usual, net::Duration took);

    /// For an attempt that would be retried. Returns whether to send it in parts instead, since its size may be why.
    bool note_failure(std::size_t size, std::size_t usual, net::Duration took, const net::Verdict& verdict);

    /// The service has said that this is too large.
    void note_refusal(std::size_t size);

private:
    void back_off(std::size_t size, std::size_t usual, net::Duration took);

    const net::Duration nearly_timed_out_;
    const net::Duration in_time_;
    mutable std::mutex mutex_;
    std::optional<std::size_t> learnt_;
    std::size_t ceiling_ = std::numeric_limits<std::size_t>::max();
    std::size_t rest_ = 0;       ///< So many good answers must come before it grows again.
    std::size_t next_rest_ = 8;  ///< Doubles each time, so that a size that never works is seldom tried.
    bool is_instant_ = false;
};

}  // namespace pdftx::translate
