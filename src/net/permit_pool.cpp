#include "net/permit_pool.hpp"

#include <algorithm>

namespace pdftx::net {
namespace {

/// Each rise that is refused doubles the wait for the next, up to this many rounds.
constexpr int most_rounds = 16;

/// A new level has proved itself after this many rounds.
constexpr int trial_rounds = 2;

}  // namespace

void PermitPool::take() {
    was_full_ = ++in_use_ == level_ || was_full_;
}

void PermitPool::reward() {
    put_back();
    successes_ = std::min(successes_ + 1, most_rounds * level_);
    if (on_trial_ && successes_ >= trial_rounds * level_) {
        on_trial_ = false;
        rounds_ = 1;
    }
    if (withheld() > 0 && !on_trial_ && successes_ >= rounds_ * level_) {
        ++level_;
        successes_ = 0;
        on_trial_ = true;
        was_full_ = false;
    }
}

void PermitPool::withhold() {
    put_back();
    level_ = std::max(level_ - 1, 1);
    if (is_stretched()) {
        rounds_ = std::min(2 * rounds_, most_rounds);
    }
    successes_ = 0;
    on_trial_ = was_full_ = false;
}

}  // namespace pdftx::net
