#include "cache/redis_address.hpp"

#include <algorithm>
#include <charconv>
#include <memory>

#include <curl/curl.h>

#include "base/ascii.hpp"
#include "base/error.hpp"

namespace pdftx::cache {
namespace {

using CurlText = std::unique_ptr<char, decltype(&curl_free)>;

constexpr std::string_view scheme = "redis://";
constexpr auto npos = std::string_view::npos;

[[noreturn]] void refuse(const std::string& problem) {
    throw UsageError("the Redis URL " + problem + "; write redis://[[user]:password@]host[:port][/database]");
}

std::string percent_decoded(std::string_view text) {
    int size = 0;
    const CurlText decoded(curl_easy_unescape(nullptr, std::string(text).c_str(), 0, &size), curl_free);
    return decoded ? std::string(decoded.get(), size) : throw std::bad_alloc();
}

/// Reads host[:port][/database].
RedisAddress parse_server(std::string server) {
    if (std::ranges::count(server, ':') > 1 && !server.starts_with('[')) {
        server = '[' + server.insert(server.rfind(':'), "]");  // An IPv6 address and a port.
    }
    const std::unique_ptr<CURLU, decltype(&curl_url_cleanup)> url(curl_url(), curl_url_cleanup);
    const CURLUcode code =
        curl_url_set(url.get(), CURLUPART_URL, (std::string(scheme) + server).c_str(), CURLU_NON_SUPPORT_SCHEME);
    const auto part = [&url](CURLUPart which) -> std::string {
        char* text = nullptr;
        curl_url_get(url.get(), which, &text, 0);
        return text != nullptr ? CurlText(text, curl_free).get() : "";
    };
    if (server.empty() || server.starts_with('/') || server.starts_with(':')) {
        refuse("has no host");
    }
    if (code == CURLUE_BAD_PORT_NUMBER || part(CURLUPART_PORT) == "0") {
        refuse("has a bad port");
    }
    if (code != CURLUE_OK || server.find_first_of("?#") < server.find_first_of(":/")) {
        return {.host = "(malformed host)"};  // Like any host that cannot be found, it must not stop the run.
    }
    RedisAddress address{.host = part(CURLUPART_HOST)};
    if (address.host.starts_with('[')) {
        const std::string zone = part(CURLUPART_ZONEID);
        address.host = address.host.substr(1, address.host.size() - 2) + (zone.empty() ? "" : '%' + zone);
    }
    if (const std::string port = part(CURLUPART_PORT); !port.empty()) {
        address.port = std::stoi(port);
    }
    const std::string database = part(CURLUPART_PATH).substr(1) + part(CURLUPART_QUERY) + part(CURLUPART_FRAGMENT);
    const auto [end, error] = std::from_chars(database.data(), database.data() + database.size(), address.database);
    if (!database.empty() && (error != std::errc{} || *end != '\0' || address.database < 0)) {
        refuse("has a database that is not a number");
    }
    return address;
}

}  // namespace

RedisAddress parse_redis_url(std::string_view url) {
    if (!ascii_lower(url).starts_with(scheme)) {
        refuse(url.starts_with("rediss:") ? "asks for TLS, which needs a tunnel such as stunnel"
                                          : "does not start with redis://");
    }
    url.remove_prefix(scheme.size());

    // libcurl would refuse a password that holds a bare `/`, `#` or `@`, so it sees only what follows the login.
    const std::size_t at = url.rfind('@');
    RedisAddress address = parse_server(std::string(at == npos ? url : url.substr(at + 1)));
    if (at != npos) {
        // As with redis-cli, a lone word is the password.
        const std::size_t colon = url.substr(0, at).find(':');
        const std::size_t password = colon == npos ? 0 : colon + 1;
        address.user = percent_decoded(url.substr(0, colon == npos ? 0 : colon));
        address.password = percent_decoded(url.substr(password, at - password));
    }
    return address;
}

}  // namespace pdftx::cache
