#include "translate/budget.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace pdftx::translate {

Budget::Charge::Charge(Budget& budget, std::uint64_t price) : budget_(budget), price_(price), billed_(price) {
    std::unique_lock lock(budget_.mutex_);
    budget_.settled_.wait(
        lock, [this] { return price_ > budget_.unspent() || budget_.set_aside_ <= budget_.unspent() - price_; });
    if (price_ > budget_.unspent()) {
        throw OverBudget(
            fmt::format("--max-chars {} is reached: {} characters are spent, and the next request needs {}",
                        budget_.limit_, budget_.spent_, price_));
    }
    budget_.set_aside_ += price_;
    ++budget_.account_.requests;
    budget_.account_.characters += price_;
    budget_.tell_listener();
}

Budget::Charge::~Charge() {
    const std::scoped_lock lock(budget_.mutex_);
    budget_.set_aside_ -= price_;
    budget_.spent_ += billed_;
    budget_.account_.requests -= reached_service_ ? 0 : 1;
    budget_.account_.characters = budget_.account_.characters - price_ + billed_;
    budget_.tell_listener();
    budget_.settled_.notify_all();
}

std::uint64_t Budget::spent() const {
    const std::scoped_lock lock(mutex_);
    return spent_;
}

std::uint64_t Budget::left() const {
    const std::scoped_lock lock(mutex_);
    return unspent();
}

void Budget::tell_listener() const {
    if (listener_) {
        listener_(account_);
    }
}

std::uint64_t Budget::unspent() const {
    return limit_ - std::min(spent_, limit_);
}

}  // namespace pdftx::translate
