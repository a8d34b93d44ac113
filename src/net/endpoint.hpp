#pragma once

#include <string>
#include <string_view>

namespace pdftx::net {

/// A service's base URL.
class Endpoint {
public:
    /// Users often paste the whole URL, so `main_path` is dropped from its end.
    /// Throws UsageError unless it is an http or https URL.
    Endpoint(const std::string& url, std::string_view main_path);

    /// The URL of `path`, which starts with a slash and may have a query.
    [[nodiscard]] std::string url_of(std::string_view path) const;

    /// Without user, password and query: fit for messages and cache keys.
    [[nodiscard]] const std::string& name() const { return name_; }

    /// The query's parameters in order, without any that may be a credential.
    [[nodiscard]] std::string public_query() const;

private:
    std::string base_;
    std::string query_;
    std::string name_;
};

/// Whether it is an http or https URL.
bool is_web_url(const std::string& url);

/// Percent-encoded, for one part of a path, a query or a form.
std::string url_encoded(std::string_view text);

/// The same scheme, host and port.
bool same_origin(const std::string& first, const std::string& second);

}  // namespace pdftx::net
