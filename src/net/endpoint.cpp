#include "net/endpoint.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <set>
#include <sstream>

#include <curl/curl.h>

#include "base/ascii.hpp"
#include "base/error.hpp"

namespace pdftx::net {
namespace {

std::string part_of(CURLU* url, CURLUPart part) {
    char* text = nullptr;
    curl_url_get(url, part, &text, CURLU_NO_DEFAULT_PORT);
    const std::unique_ptr<char, decltype(&curl_free)> owner(text, curl_free);
    return text != nullptr ? text : "";
}

std::string without_final_slashes(std::string text) {
    return text.erase(text.find_last_not_of('/') + 1);
}

using Url = std::unique_ptr<CURLU, decltype(&curl_url_cleanup)>;

/// A URL that cannot be parsed has no parts.
Url parse(const std::string& text) {
    Url url(curl_url(), curl_url_cleanup);
    curl_url_set(url.get(), CURLUPART_URL, text.c_str(), 0);
    return url;
}

}  // namespace

bool is_web_url(const std::string& url) {
    const std::string scheme = part_of(parse(url).get(), CURLUPART_SCHEME);
    return scheme == "http" || scheme == "https";
}

std::string url_encoded(std::string_view text) {
    const std::string terminated(text);
    const std::unique_ptr<char, decltype(&curl_free)> encoded(
        curl_easy_escape(nullptr, terminated.c_str(), static_cast<int>(terminated.size())), curl_free);
    return encoded ? encoded.get() : throw std::bad_alloc();
}

bool same_origin(const std::string& first, const std::string& second) {
    const auto origin = [](const Url& url) {
        return std::array{part_of(url.get(), CURLUPART_SCHEME), part_of(url.get(), CURLUPART_HOST),
                          part_of(url.get(), CURLUPART_PORT)};
    };
    return is_web_url(first) && origin(parse(first)) == origin(parse(second));
}

Endpoint::Endpoint(const std::string& url, std::string_view main_path) {
    const Url owner = parse(url);
    CURLU* const parts = owner.get();
    if (!is_web_url(url)) {
        throw UsageError("--endpoint must be a URL that starts with http:// or https://");
    }
    query_ = part_of(parts, CURLUPART_QUERY);

    std::string path = without_final_slashes(part_of(parts, CURLUPART_PATH));
    if (path.ends_with(main_path)) {
        path.resize(path.size() - main_path.size());
    }
    for (const CURLUPart part : {CURLUPART_PATH, CURLUPART_QUERY, CURLUPART_FRAGMENT}) {
        curl_url_set(parts, part, nullptr, 0);
    }
    base_ = without_final_slashes(part_of(parts, CURLUPART_URL)) + path;
    for (const CURLUPart part : {CURLUPART_USER, CURLUPART_PASSWORD}) {
        curl_url_set(parts, part, nullptr, 0);
    }
    name_ = without_final_slashes(part_of(parts, CURLUPART_URL)) + path;
}

std::string Endpoint::public_query() const {
    constexpr std::array secret_words = {"key",  "token", "secret",     "pass", "pwd",    "sig",
                                         "auth", "code",  "credential", "jwt",  "session"};
    std::set<std::string> kept;
    std::istringstream parameters(query_);
    for (std::string parameter; std::getline(parameters, parameter, '&');) {
        const std::string name = ascii_lower(parameter.substr(0, parameter.find('=')));
        if (name.size() < parameter.size() && std::ranges::none_of(secret_words, [&](const char* word) {
                return name.find(word) != std::string::npos;
            })) {
            kept.insert(parameter);
        }
    }
    std::string query;
    for (const std::string& parameter : kept) {
        query += (query.empty() ? "" : "&") + parameter;
    }
    return query;
}

std::string Endpoint::url_of(std::string_view path) const {
    const char joint = path.find('?') == std::string_view::npos ? '?' : '&';
    return base_ + std::string(path) + (query_.empty() ? "" : joint + query_);
}

}  // namespace pdftx::net
