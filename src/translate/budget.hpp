// A limit on billed characters. An attempt sets its price aside before it is made, so attempts that run at the same
// time cannot pass the limit together.
#pragma once

#include <condition_variable>
#include <cstdint>
#include <functional>
#include <limits>
#include <mutex>
#include <optional>

#include "pdftx/error.hpp"

namespace pdftx::translate {

struct OverBudget : QuotaError {
    using QuotaError::QuotaError;
};

/// Thread-safe.
class Budget {
public:
    /// What may have been sent through this budget, attempts in flight included.
    struct Account {
        std::uint64_t requests = 0;
        std::uint64_t characters = 0;
    };

    /// Hears of every change, in order, and of a charge before its attempt is made. It must not throw.
    using Listener = std::function<void(const Account&)>;

    /// The price of one attempt. All of it is spent unless the attempt is known to have cost something else.
    class Charge {
    public:
        /// Waits while it depends on attempts in flight whether the price fits. Throws OverBudget.
        Charge(Budget& budget, std::uint64_t price);
        Charge(const Charge&) = delete;
        Charge& operator=(const Charge&) = delete;
        ~Charge();

        void settle(std::uint64_t billed, bool reached_service = true) {
            billed_ = billed;
            reached_service_ = reached_service;
        }

    private:
        Budget& budget_;
        std::uint64_t price_;
        std::uint64_t billed_;
        bool reached_service_ = true;
    };

    explicit Budget(std::optional<std::uint64_t> limit = {}, std::uint64_t already_spent = 0, Listener listener = {})
        : limit_(limit.value_or(std::numeric_limits<std::uint64_t>::max())),
          spent_(already_spent),
          listener_(std::move(listener)) {}

    [[nodiscard]] std::uint64_t spent() const;

    /// The most that could still be afforded, if the attempts in flight cost nothing.
    [[nodiscard]] std::uint64_t left() const;

private:
    [[nodiscard]] std::uint64_t unspent() const;
    void tell_listener() const;

    const std::uint64_t limit_;
    mutable std::mutex mutex_;
    std::condition_variable settled_;
    std::uint64_t spent_;
    std::uint64_t set_aside_ = 0;
    Account account_;
    Listener listener_;
};

}  // namespace pdftx::translate
