// The gate against models of the usual limiters, on a simulated clock.
#include <cmath>
#include <list>
#include <random>
#include <utility>

#include <gtest/gtest.h>

#include "net/permit_gate.hpp"
#include "support/instant_clock.hpp"

namespace pdftx::net {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr int requests = 200;

/// Judges a request, given the time in seconds and how many are being served.
using Limiter = std::function<Verdict(double, int)>;

Limiter fixed_window(int limit, double length, bool with_headers = false) {
    return [=, window = -1.0, used = 0](double now, int) mutable {
        used = std::exchange(window, std::floor(now / length)) == std::floor(now / length) ? used : 0;
        Verdict verdict{used < limit ? Action::accept : Action::throttle};
        used = std::min(used + 1, limit);
        if (with_headers) {
            verdict.allowance = {limit - used, std::chrono::ceil<Duration>(Seconds((window + 1) * length - now))};
        }
        return verdict;
    };
}

Limiter bucket(double rate, double size, const Verdict& refusal = {Action::throttle}) {
    return [=, tokens = size, last = 0.0](double now, int) mutable {
        tokens = std::min(size, tokens + rate * (now - std::exchange(last, now)));
        if (tokens < 1) {
            return refusal;
        }
        --tokens;
        return Verdict{};
    };
}

Limiter slots(int count) {
    return [=](double, int served) { return Verdict{served < count ? Action::accept : Action::throttle}; };
}

struct Scenario {
    const char* name;
    Limiter limiter;
    Duration latency;
    Seconds least;
    double most_refused;
    double most_time;     ///< As a multiple of the least.
    double spread = 0.1;  ///< Of the latency, either way.
};

struct Flight {
    Permit permit;
    Verdict verdict;
    Time sent;
    Time lands;
};

/// Returns the share of requests refused, and the time over the least.
std::pair<double, double> simulate(const Scenario& scenario, unsigned seed) {
    std::mt19937 random(seed);
    std::uniform_real_distribution<double> share;
    const Duration tick = std::chrono::duration_cast<Duration>(scenario.least / 5000);
    const double phase = 60 * share(random);
    Limiter limiter = scenario.limiter;
    test::InstantClock clock;
    PermitGate gate({.ceiling = 10}, clock);
    std::list<Flight> flights;
    int accepted = 0;
    int served = 0;
    int refused = 0;
    while (accepted < requests || !flights.empty()) {
        flights.remove_if([&](Flight& flight) {
            if (flight.lands > clock.now()) {
                return false;
            }
            if (flight.verdict.allowance) {
                flight.verdict.allowance->reset_in -= clock.now() - flight.sent;
            }
            served -= flight.verdict.action == Action::accept ? 1 : 0;
            flight.permit.settle(flight.verdict);
            return true;
        });
        if (auto permit = accepted < requests ? gate.acquire({}, clock.now()) : std::nullopt) {
            const Verdict verdict = limiter(phase + Seconds(clock.elapsed()).count(), served);
            Duration latency = 3 * tick;
            if (verdict.action == Action::accept) {
                ++accepted;
                ++served;
                latency =
                    std::chrono::ceil<Duration>(scenario.latency * (1 + scenario.spread * (2 * share(random) - 1)));
            } else {
                ++refused;
            }
            flights.push_back({std::move(*permit), verdict, clock.now(), clock.now() + latency});
        }
        clock.sleep_for(tick, {});
    }
    return {static_cast<double>(refused) / (refused + requests), clock.elapsed() / scenario.least};
}

TEST(RateLearning, KeepsCloseToEachKindOfLimit) {
    const std::vector<Scenario> scenarios = {
        {"20 a second, stated", fixed_window(20, 1, true), 100ms, 10s, 0.01, 1.05},
        {"3 a minute, stated", fixed_window(3, 60, true), 1s, 4000s, 0.04, 1.05},
        {"20 a second", fixed_window(20, 1), 100ms, 10s, 0.12, 1.3},
        {"3 a minute", fixed_window(3, 60), 1s, 4000s, 0.2, 1.3},
        {"60 a minute", fixed_window(60, 60), 2s, 200s, 0.15, 1.4},
        {"one every 50 ms", bucket(20, 1), 100ms, 10s, 0.12, 1.4},
        {"one every 20 s", bucket(0.05, 1), 1s, 4000s, 0.15, 1.4},
        {"20 a second in bursts of 10", bucket(20, 10), 100ms, 10s, 0.12, 1.3},
        {"2 a second, with 503", bucket(2, 1, {.action = Action::retry, .overloaded = true}), 100ms, 100s, 0.2, 1.6},
        {"3 at once", slots(3), 100ms, 6.67s, 0.12, 1.4},
        {"3 at once, slow and uneven", slots(3), 10s, 667s, 0.12, 1.4, 0.9},
    };
    for (const Scenario& scenario : scenarios) {
        for (unsigned seed = 0; seed < 8; ++seed) {
            const auto [refused, time] = simulate(scenario, seed);
            EXPECT_LE(refused, scenario.most_refused) << scenario.name << ", seed " << seed;
            EXPECT_LE(time, scenario.most_time) << scenario.name << ", seed " << seed;
        }
    }
}

}  // namespace
}  // namespace pdftx::net
