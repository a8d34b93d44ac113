#include "translate/budget.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace pdftx::translate {

void Budget::spend(std::uint64_t price, const std::stop_token& stop, const std::function<Counts()>& attempt,
                   Spending* of_file) {
    set_aside(price, stop);
    Counts used;
    try {
        used = attempt();
    } catch (...) {
        settle(price, {.requests = 1, .characters = price});
        throw;
    }
    settle(price, used);
    counts_.add(used);
    if (of_file != nullptr) {
        of_file->add(used);
    }
}

void Budget::give_back(std::uint64_t characters, Spending* of_file) {
    const Counts less{.characters = -characters};  // Unsigned sums wrap, so adding this subtracts.
    counts_.add(less);
    if (of_file != nullptr) {
        of_file->add(less);
    }
    const std::scoped_lock lock(mutex_);
    const double cost = cap_ ? cap_->price.of({.characters = characters}) : 0;
    spent_ -= characters;
    account_ = {account_.requests, account_.characters - characters, account_.cost - cost};
    if (cap_) {
        cap_->spent -= cost;
    }
    if (listener_) {
        listener_(account_);
    }
}

Counts Budget::counts() const {
    return counts_.total();
}

std::uint64_t Budget::left() const {
    const std::scoped_lock lock(mutex_);
    const double each = most_cost_of(1) - most_cost_of(0);
    const double affordable = each > 0 ? (cap_->most - cap_->spent - most_cost_of(0)) / each : 1e18;
    return std::min(unspent(), static_cast<std::uint64_t>(std::clamp(affordable, 0.0, 1e18)));
}

void Budget::set_aside(std::uint64_t price, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const double cost = most_cost_of(price);
    settled_.wait(lock, [&] {
        return price > unspent() || passes_cap(cost) ||
               (set_aside_ <= unspent() - price && (set_aside_ == 0 || !passes_cap(cost_set_aside_ + cost)));
    });
    if (passes_cap(cost)) {
        throw OverBudget(
            fmt::format("--max-cost {:g} is reached: {:.4g} is spent, and the next request may cost {:.4g}", cap_->most,
                        cap_->spent, cost));
    }
    if (price > unspent()) {
        throw OverBudget(
            fmt::format("--max-chars {} is reached: {} characters are spent, and the next request needs {}", limit_,
                        spent_, price));
    }
    if (stop.stop_requested()) {
        throw Stopped();
    }
    set_aside_ += price;
    account_ = {account_.requests + 1, account_.characters + price, account_.cost + cost};
    cost_set_aside_ += cost;
    if (listener_) {
        listener_(account_);
    }
}

void Budget::settle(std::uint64_t price, const Counts& used) {
    const std::scoped_lock lock(mutex_);
    set_aside_ -= price;
    spent_ += used.characters;
    // A model that was paid and gave no count of its tokens may have used the most.
    const bool is_unknown = cap_ && cap_->price.is_by_token() && used.characters > 0 && used.input_tokens == 0;
    const double cost = is_unknown ? most_cost_of(price) : cap_ ? cap_->price.of(used) : 0;
    account_ = {account_.requests - 1 + used.requests, account_.characters - price + used.characters,
                account_.cost - most_cost_of(price) + cost};
    cost_set_aside_ -= most_cost_of(price);
    if (cap_) {
        cap_->spent += cost;
    }
    if (listener_) {
        listener_(account_);
    }
    settled_.notify_all();
}

}  // namespace pdftx::translate
