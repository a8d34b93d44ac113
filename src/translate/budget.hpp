// Counts what is sent, and holds billed characters and money to their limits. An attempt sets its price aside before it
// is made, so attempts that run at the same time cannot pass the limit together.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>
#include <stop_token>

#include "base/error.hpp"
#include "translate/price.hpp"

namespace pdftx::translate {

struct OverBudget : QuotaError {
    using QuotaError::QuotaError;
};

/// Thread-safe. It keeps a translator's counts, so each needs its own.
class Budget {
public:
    /// What may have been sent through this budget, attempts in flight included.
    struct Account {
        std::uint64_t requests = 0;
        std::uint64_t characters = 0;
        double cost = 0;
    };

    /// A limit in money.
    struct Cap {
        Price price;
        double most = 0;
        double spent = 0;
    };

    /// Hears of every change, in order, and of a charge before its attempt is made. It must not throw.
    using Listener = std::function<void(const Account&)>;

    explicit Budget(std::optional<std::uint64_t> limit = {}, std::uint64_t already_spent = 0, Listener listener = {},
                    std::optional<Cap> cap = {})
        : limit_(limit.value_or(std::numeric_limits<std::uint64_t>::max())),
          spent_(already_spent),
          listener_(std::move(listener)),
          cap_(cap) {}

    /// Makes one attempt, which returns its requests, characters and tokens. One that throws spends its whole price.
    /// Waits while it depends on attempts in flight whether the price fits. Throws OverBudget and Stopped.
    void spend(std::uint64_t price, const std::stop_token& stop, const std::function<Counts()>& attempt,
               Spending* of_file = nullptr);

    /// For characters that were spent through this budget, and have turned out not to be billed.
    void give_back(std::uint64_t characters, Spending* of_file);

    /// The sum of what the attempts returned.
    [[nodiscard]] Counts counts() const;

    /// The most that could still be afforded, if the attempts in flight cost nothing.
    [[nodiscard]] std::uint64_t left() const;

private:
    void set_aside(std::uint64_t price, const std::stop_token& stop);
    void settle(std::uint64_t price, const Counts& used);
    [[nodiscard]] double most_cost_of(std::uint64_t price) const {
        return cap_ ? cap_->price.most_for_request(price) : 0;
    }
    [[nodiscard]] bool passes_cap(double cost) const { return cap_ && cap_->spent + cost > cap_->most * (1 + 1e-9); }
    [[nodiscard]] std::uint64_t unspent() const { return spent_ < limit_ ? limit_ - spent_ : 0; }

    const std::uint64_t limit_;
    mutable std::mutex mutex_;
    std::condition_variable settled_;
    std::uint64_t spent_;
    std::uint64_t set_aside_ = 0;
    Account account_;
    Spending counts_;
    Listener listener_;
    std::optional<Cap> cap_;
    double cost_set_aside_ = 0;
};

}  // namespace pdftx::translate
