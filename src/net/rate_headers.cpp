#include "pdftx/net/rate_headers.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <ctime>

#include <curl/curl.h>

namespace pdftx::net {
namespace {

using Seconds = std::chrono::duration<double>;

/// Far past any wait that is sat out, and far from overflow.
constexpr Seconds longest_wait = std::chrono::days(365);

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
        // By the server's clock, which may differ from ours.
        return bounded(std::difftime(*date, date_in(header_of(response, "date")).value_or(std::time(nullptr))));
    }
    return std::nullopt;
}

}  // namespace pdftx::net
