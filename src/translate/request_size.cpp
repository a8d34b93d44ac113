#include "translate/request_size.hpp"

#include <algorithm>
#include <utility>

namespace pdftx::translate {
namespace {

using namespace std::chrono_literals;

/// Proxies often hang up after 30 seconds, whatever our own timeout is.
constexpr net::Duration longest_in_time = 20s;

constexpr net::Duration instant = 500ms;

/// Refusals never teach a size below this.
constexpr std::size_t least_after_refusals = 500;

/// Slowness never teaches less than this part of the usual size: it may be the service's, whatever is asked.
constexpr std::size_t least_part = 4;

}  // namespace

RequestSize::RequestSize(net::Duration timeout)
    : nearly_timed_out_(timeout / 2), in_time_(std::min(timeout / 4, longest_in_time)) {}

services::Limits RequestSize::applied_to(services::Limits stated) const {
    const std::scoped_lock lock(mutex_);
    stated.characters =
        std::min({learnt_.value_or(stated.characters), std::max(stated.characters, stated.grown_characters), ceiling_});
    return stated;
}

bool RequestSize::is_instant() const {
    const std::scoped_lock lock(mutex_);
    return is_instant_;
}

void RequestSize::note_answer(std::size_t size, std::size_t usual, net::Duration took) {
    const std::scoped_lock lock(mutex_);
    is_instant_ = took < instant;
    if (took > in_time_) {
        back_off(size, usual, took);
    } else if (rest_ > 0) {
        --rest_;
    } else if (2 * took <= in_time_ && 2 * size > learnt_.value_or(usual)) {
        learnt_ = 2 * size;
    }
}

bool RequestSize::note_failure(std::size_t size, std::size_t usual, net::Duration took, const net::Verdict& verdict) {
    if (verdict.contact == net::Contact::none || (verdict.unavailable && took <= in_time_)) {
        return false;
    }
    const std::scoped_lock lock(mutex_);
    back_off(size, usual, took);
    return size > usual;
}

void RequestSize::note_refusal(std::size_t size) {
    const std::scoped_lock lock(mutex_);
    ceiling_ = std::min(ceiling_, std::max(size / 2, least_after_refusals));
}

void RequestSize::back_off(std::size_t size, std::size_t usual, net::Duration took) {
    const std::size_t least = took > nearly_timed_out_ ? usual / least_part : usual;
    const std::size_t lower = std::max(size / 2, least);
    if (size > least && lower < learnt_.value_or(usual)) {
        learnt_ = lower;
        rest_ = std::exchange(next_rest_, 2 * next_rest_);
    }
}

}  // namespace pdftx::translate
