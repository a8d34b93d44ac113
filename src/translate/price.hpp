// What the user says that the service charges.
#pragma once

#include <mutex>

#include "pdftx/results.hpp"

namespace pdftx::translate {

/// Each for a million. Either the first is set, or the other two.
struct Price {
    double characters = 0;
    double input_tokens = 0;
    double output_tokens = 0;

    [[nodiscard]] bool is_by_token() const { return input_tokens + output_tokens > 0; }

    [[nodiscard]] double of(const Counts& used) const {
        const auto times = [](double price, std::uint64_t count) { return price * static_cast<double>(count) / 1e6; };
        return times(characters, used.characters) + times(input_tokens, used.input_tokens) +
               times(output_tokens, used.output_tokens);
    }

    /// Before anything is sent, tokens can only be guessed: one for three characters, each way, with the prompt.
    [[nodiscard]] double estimate(std::uint64_t count) const {
        return of({.characters = count, .input_tokens = count / 3, .output_tokens = count / 3});
    }

    /// What one request is unlikely to pass: a token for every character, and a long prompt.
    [[nodiscard]] double most_for_request(std::uint64_t count) const {
        constexpr std::uint64_t prompt = 600;
        return of({.characters = count, .input_tokens = count + prompt, .output_tokens = count});
    }
};

/// What one file's requests have used. Thread-safe.
class Spending {
public:
    void add(const Counts& used) {
        const std::scoped_lock lock(mutex_);
        total_.requests += used.requests;
        total_.characters += used.characters;
        total_.input_tokens += used.input_tokens;
        total_.output_tokens += used.output_tokens;
    }

    [[nodiscard]] Counts total() const {
        const std::scoped_lock lock(mutex_);
        return total_;
    }

private:
    mutable std::mutex mutex_;
    Counts total_;
};

}  // namespace pdftx::translate
