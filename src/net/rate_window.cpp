#include "net/rate_window.hpp"

#include <algorithm>

namespace pdftx::net {

void RateWindow::started(Time now) {
    if (stated_ && now >= reset_) {
        // Until a reply tells of the new window, take it to be like the last.
        stated_.reset();
        left_ = capacity_;
        reset_ = now + length_;
    }
    --left_;
}

void RateWindow::ended(const std::optional<Allowance>& allowance, Time started_at, Time now, int in_flight) {
    if (allowance && allowance->reset_in > Duration::zero()) {
        capacity_ = std::max(capacity_, allowance->remaining + 1);
        const bool is_new_window = !stated_ || now >= reset_;
        if (is_new_window) {
            length_ = now - started_at + allowance->reset_in;
        }
        // Replies overtake each other. A higher count is believed only of a request sent after the lower was heard.
        if (is_new_window || allowance->remaining <= stated_ || started_at >= heard_at_) {
            stated_ = allowance->remaining;
            heard_at_ = now;
            reset_ = now + allowance->reset_in;
        }
    }
    if (stated_) {
        left_ = *stated_ - in_flight;
    }
}

}  // namespace pdftx::net
