#pragma once

#include <optional>
#include <string>

#include "pdftx/net/clock.hpp"

namespace pdftx::net {

/// What a reply calls for.
enum class Action {
    accept,
    retry,       ///< The same request again, after a back-off.
    throttle,    ///< Slow every worker down, then send it again.
    split,       ///< Too big: send less at a time.
    fail,        ///< Something in it will never be translated. The rest of the run goes on.
    stop,        ///< Every later request would fail too.
    stop_quota,  ///< The same, until the quota is renewed.
};

struct Verdict {
    Action action = Action::accept;
    std::string reason;            ///< For the user; never holds a key.
    std::optional<Duration> wait;  ///< How long the service asked us to wait.
    bool reached = true;           ///< False if the request never got to the service, and so cannot be billed.
    bool overloaded = false;       ///< With `retry`: fewer requests at once may help.
    std::optional<int> retries;    ///< With `retry`: a lower bound on patience than the user's, then `fail`.
};

}  // namespace pdftx::net
