#include "translate/budget.hpp"

#include <fmt/core.h>

namespace pdftx::translate {

void Budget::spend(std::uint64_t price, const std::stop_token& stop, const std::function<Counts()>& attempt) {
    set_aside(price, stop);
    Counts used;
    try {
        used = attempt();
    } catch (...) {
        settle(price, {.requests = 1, .characters = price});
        throw;
    }
    settle(price, used);
    const std::scoped_lock lock(mutex_);
    counts_.requests += used.requests;
    counts_.characters += used.characters;
    counts_.input_tokens += used.input_tokens;
    counts_.output_tokens += used.output_tokens;
}

Counts Budget::counts() const {
    const std::scoped_lock lock(mutex_);
    return counts_;
}

std::uint64_t Budget::left() const {
    const std::scoped_lock lock(mutex_);
    return unspent();
}

void Budget::set_aside(std::uint64_t price, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    settled_.wait(lock, [&] { return price > unspent() || set_aside_ <= unspent() - price; });
    if (price > unspent()) {
        throw OverBudget(
            fmt::format("--max-chars {} is reached: {} characters are spent, and the next request needs {}", limit_,
                        spent_, price));
    }
    if (stop.stop_requested()) {
        throw Stopped();
    }
    set_aside_ += price;
    account_ = {account_.requests + 1, account_.characters + price};
    if (listener_) {
        listener_(account_);
    }
}

void Budget::settle(std::uint64_t price, const Counts& used) {
    const std::scoped_lock lock(mutex_);
    set_aside_ -= price;
    spent_ += used.characters;
    account_ = {account_.requests - 1 + used.requests, account_.characters - price + used.characters};
    if (listener_) {
        listener_(account_);
    }
    settled_.notify_all();
}

}  // namespace pdftx::translate
