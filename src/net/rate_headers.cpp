#include "net/rate_headers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ctime>
#include <map>
#include <sstream>
#include <vector>

#include <curl/curl.h>

namespace pdftx::net {
namespace {

using Seconds = std::chrono::duration<double>;

/// Far past any wait that is sat out, and far from overflow.
constexpr Seconds longest_wait = std::chrono::days(365);

/// A smaller reset counts from now. This is September 2001.
constexpr double least_epoch = 1e9;

/// How far `Date` may lag our clock, through rounding and the reply's journey, while the two still agree.
constexpr Seconds date_tolerance{2};

/// More requests than any run sends, and far from overflow.
constexpr double most_remaining = 1e12;

std::string header_of(const Response& response, const std::string& name) {
    const auto found = response.headers.find(name);
    return found != response.headers.end() ? found->second : "";
}

std::optional<double> number_in(const std::string& text) {
    double number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool valid = error == std::errc{} && end == text.data() + text.size() && std::isfinite(number);
    return valid ? std::optional(number) : std::nullopt;
}

std::optional<std::time_t> date_in(const std::string& text) {
    const std::time_t date = curl_getdate(text.c_str(), nullptr);
    return date != -1 ? std::optional(date) : std::nullopt;
}

Duration bounded(double seconds) {
    return std::chrono::duration_cast<Duration>(std::clamp(Seconds(seconds), Seconds::zero(), longest_wait));
}

/// Seconds since the epoch by the server's clock. `Date` has whole seconds only, so ours serves where the two agree.
double server_time(const Response& response) {
    const double ours = Seconds(std::chrono::system_clock::now().time_since_epoch()).count();
    const auto date = date_in(header_of(response, "date"));
    const double theirs = date ? static_cast<double>(*date) : ours;
    return ours >= theirs && ours < theirs + date_tolerance.count() ? ours : theirs;
}

/// Such as "6m0s" or "20ms", in seconds.
std::optional<double> duration_in(const std::string& text) {
    static const std::map<std::string, double> units = {{"ms", 1e-3}, {"s", 1}, {"m", 60}, {"h", 3600}, {"d", 86400}};
    std::optional<double> total;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t unit_at = std::min(text.find_first_not_of("0123456789.", at), text.size());
        const std::size_t end = text.find_first_of("0123456789", unit_at);
        const auto number = number_in(text.substr(at, unit_at - at));
        const auto unit = units.find(text.substr(unit_at, end - unit_at));
        if (!number || unit == units.end()) {
            return std::nullopt;
        }
        total = total.value_or(0) + *number * unit->second;
        at = end;
    }
    return total;
}

/// Seconds from now, given as that, as an epoch time, as a duration or as a date.
std::optional<double> reset_in(const std::string& text, const Response& response) {
    if (const auto number = number_in(text)) {
        const double seconds = *number >= least_epoch * std::milli::den ? *number / std::milli::den : *number;
        return seconds >= least_epoch ? seconds - server_time(response) : seconds;
    }
    if (const auto duration = duration_in(text)) {
        return duration;
    }
    const auto date = date_in(text);
    return date ? std::optional(static_cast<double>(*date) - server_time(response)) : std::nullopt;
}

/// The value of `name=` in a list such as `"day";r=5;t=30` or `remaining=5, reset=30`; empty if there is none.
std::string parameter_of(std::string list, const std::string& name) {
    std::ranges::replace_if(list, [](char letter) { return letter == ';' || letter == ','; }, ' ');
    std::istringstream words(list);
    for (std::string word; words >> word;) {
        if (word.starts_with(name + '=')) {
            return word.substr(name.size() + 1);
        }
    }
    return "";
}

struct StatedLimit {
    std::string remaining;
    std::string reset;
};

std::vector<StatedLimit> limits_in(const Response& response) {
    const auto header = [&](const std::string& name) { return header_of(response, name); };
    const std::string combined = header("ratelimit");
    std::vector<StatedLimit> limits = {{parameter_of(combined, "remaining"), parameter_of(combined, "reset")}};
    std::istringstream policies(combined);
    for (std::string policy; std::getline(policies, policy, ',');) {
        limits.push_back({parameter_of(policy, "r"), parameter_of(policy, "t")});
    }
    for (const std::string prefix : {"ratelimit-", "x-ratelimit-", "x-rate-limit-"}) {
        for (const char* unit : {"", "-requests", "-tokens"}) {
            limits.push_back({header(prefix + "remaining" + unit), header(prefix + "reset" + unit)});
        }
    }
    return limits;
}

}  // namespace

std::optional<Duration> requested_wait(const Response& response) {
    if (const auto milliseconds = number_in(header_of(response, "retry-after-ms"))) {
        return bounded(*milliseconds / std::milli::den);
    }
    const std::string value = header_of(response, "retry-after");
    if (const auto seconds = number_in(value)) {
        return bounded(*seconds);
    }
    if (const auto date = date_in(value)) {
        return bounded(static_cast<double>(*date) - server_time(response));
    }
    return std::nullopt;
}

std::optional<Allowance> stated_allowance(const Response& response) {
    // Some services put `Retry-After` on every reply, as the time of the reset.
    const std::optional<Duration> wait = requested_wait(response);
    const std::string window = parameter_of(header_of(response, "ratelimit-policy"), "w");
    std::optional<Allowance> tightest;
    for (const StatedLimit& limit : limits_in(response)) {
        const auto remaining = number_in(limit.remaining);
        const auto reset = reset_in(limit.reset.empty() ? window : limit.reset, response);
        // A negative count stands for "no limit".
        if (!remaining || *remaining < 0 || (!reset && !wait)) {
            continue;
        }
        const Allowance allowance{static_cast<std::int64_t>(std::min(*remaining, most_remaining)),
                                  reset ? bounded(*reset) : wait.value_or(Duration::zero())};
        if (!tightest || allowance.remaining < tightest->remaining ||
            (allowance.remaining == tightest->remaining && allowance.reset_in > tightest->reset_in)) {
            tightest = allowance;
        }
    }
    if (!tightest && wait && response.status == 200) {
        return Allowance{.reset_in = *wait};
    }
    if (tightest && wait && response.status == 429) {
        tightest->reset_in = std::min(tightest->reset_in, *wait);
    }
    return tightest;
}

}  // namespace pdftx::net
