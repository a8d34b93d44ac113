#include "cache/redis_address.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <optional>

#include "pdftx/error.hpp"

namespace pdftx::cache {
namespace {

constexpr std::string_view scheme = "redis://";
constexpr int highest_port = 65535;
constexpr auto npos = std::string_view::npos;

[[noreturn]] void refuse(const std::string& problem) {
    throw UsageError("the Redis URL " + problem + "; write redis://[[user]:password@]host[:port][/database]");
}

std::optional<int> number_in(std::string_view digits, int base = 10) {
    int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    const bool valid = error == std::errc{} && end == digits.data() + digits.size() && number >= 0;
    return valid ? std::optional(number) : std::nullopt;
}

std::string percent_decoded(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const auto byte = text.front() == '%' && text.size() >= 3 ? number_in(text.substr(1, 2), 16) : std::nullopt;
        result += byte ? static_cast<char>(*byte) : text.front();
        text.remove_prefix(byte ? 3 : 1);
    }
    return result;
}

}  // namespace

RedisAddress parse_redis_url(std::string_view url) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    if (!std::ranges::equal(url.substr(0, scheme.size()), scheme, {}, lower)) {
        refuse(url.starts_with("rediss:") ? "asks for TLS, which needs a tunnel such as stunnel"
                                          : "does not start with redis://");
    }
    url.remove_prefix(scheme.size());

    RedisAddress address;
    if (const std::size_t at = url.rfind('@'); at != npos) {
        // As with redis-cli, a lone word is the password.
        const std::size_t colon = url.substr(0, at).find(':');
        const std::size_t password = colon == npos ? 0 : colon + 1;
        address.user = percent_decoded(url.substr(0, colon == npos ? 0 : colon));
        address.password = percent_decoded(url.substr(password, at - password));
        url.remove_prefix(at + 1);
    }
    if (const std::size_t slash = url.find('/'); slash != npos) {
        const auto database = slash + 1 == url.size() ? 0 : number_in(url.substr(slash + 1));
        if (!database) {
            refuse("has a database that is not a number");
        }
        address.database = *database;
        url = url.substr(0, slash);
    }
    if (const std::size_t colon = url.rfind(':'); colon != npos && !url.ends_with(']')) {
        address.port = number_in(url.substr(colon + 1)).value_or(0);
        if (address.port == 0 || address.port > highest_port) {
            refuse("has a bad port");
        }
        url = url.substr(0, colon);
    }
    address.host = url.starts_with('[') && url.ends_with(']') ? url.substr(1, url.size() - 2) : url;
    if (address.host.empty()) {
        refuse("has no host");
    }
    return address;
}

}  // namespace pdftx::cache
