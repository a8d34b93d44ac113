// Tells a service that is down from a request that it chokes on. During an outage one request at a time probes it.
#pragma once

#include <cstdint>
#include <list>
#include <memory>
#include <optional>

#include "net/verdict.hpp"

namespace pdftx::net {

/// Thread-safe.
class OutageWatch {
public:
    /// One request's failures so far.
    struct Record {
        std::optional<std::uint64_t> last_streak;  ///< The streak in which it last failed.
        int streaks = 0;                           ///< How many it has failed in.
    };

    /// The right to send. During an outage there is one at a time.
    using Turn = std::unique_ptr<OutageWatch, void (*)(OutageWatch*)>;

    /// The wait before the next probe, given how many have failed and how long the trouble has lasted.
    using Spacing = std::function<Duration(int, Duration)>;

    enum class Blame {
        request,  ///< It uses a retry.
        unclear,  ///< It backs off, free of charge.
        outage,   ///< It waits for its turn.
    };

    explicit OutageWatch(Clock& clock) : clock_(clock) {}

    /// Requests take turns in order, so that a bad one cannot hide a recovery. Throws Stopped.
    [[nodiscard]] Turn await_turn(const std::stop_token& stop);

    Blame failed(Record& record, const Verdict& verdict, const Spacing& spacing);

    /// Ends the streak, and lets everybody go.
    void clear();

    /// The time since the first failure of this streak, outage or not.
    [[nodiscard]] Duration trouble() const;
    [[nodiscard]] std::optional<Duration> outage() const;

private:
    static void end_probe(OutageWatch* watch);

    Clock& clock_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t streak_ = 0;  ///< A streak is the failures between two signs of life.
    std::optional<Time> since_;
    int evidence_ = 0;
    bool is_down_ = false;
    bool is_probing_ = false;
    int probes_ = 0;
    Time next_probe_;
    struct Place {};
    std::list<Place> queue_;
};

}  // namespace pdftx::net
