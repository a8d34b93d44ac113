#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "net/clock.hpp"

namespace pdftx::net {

/// What a reply calls for.
enum class Action {
    accept,
    retry,       ///< The same request again, after a back-off.
    throttle,    ///< Slow every worker down, then send it again.
    split,       ///< Too big: send less at a time.
    fail,        ///< Something in it will never be translated: split it to find out what.
    fail_whole,  ///< None of it will be translated, but other documents may be.
    stop,        ///< Every later request would fail too.
    stop_quota,  ///< The same, until the quota is renewed.
};

/// How far a request got.
enum class Contact { none, sent, answered };

/// What a reply's headers say is left of the rate limit.
struct Allowance {
    std::int64_t remaining = 0;  ///< In requests.
    Duration reset_in{};

    bool operator==(const Allowance&) const = default;
};

struct Verdict {
    Action action = Action::accept;
    std::string reason;            ///< For the user; never holds a key.
    std::optional<Duration> wait;  ///< How long the service asked us to wait.
    Contact contact = Contact::answered;
    bool overloaded = false;        ///< With `retry`: fewer requests at once may help.
    std::optional<int> fail_after;  ///< With `retry`: after this many retries, the fault is the request's own.
    bool unavailable = false;       ///< With `retry`: the service itself seems down, whatever was asked of it.
    std::optional<Allowance> allowance;
};

}  // namespace pdftx::net
