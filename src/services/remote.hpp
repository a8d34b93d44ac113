#pragma once

#include "net/endpoint.hpp"
#include "net/http.hpp"
#include "services/registry.hpp"

namespace pdftx::services {

/// A service's server, as the user's settings and the service's defaults describe it.
class Remote {
public:
    struct Defaults {
        std::string_view endpoint;
        std::string_view path;  ///< Of the translating request.
        std::chrono::milliseconds timeout;
    };

    /// Throws UsageError.
    Remote(const Settings& settings, const Defaults& defaults, std::filesystem::path socket = {});

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const net::Endpoint& endpoint() const { return endpoint_; }
    [[nodiscard]] std::chrono::milliseconds timeout() const { return timeout_; }
    [[nodiscard]] Identity identity() const {
        return {.name = settings_.name, .endpoint = endpoint_.name(), .query = endpoint_.public_query()};
    }

    /// Within the timeout of the settings, or the request's own if that is shorter. Throws Stopped.
    net::Response send(net::Request request, const std::stop_token& stop);

    /// Makes a refusal's reason fit to show: it names the service, says what to check, and holds no key.
    [[nodiscard]] net::Verdict explained(net::Verdict verdict, int status) const;

    /// A server's words, cut short and without the key or control characters.
    [[nodiscard]] std::string shown(std::string words) const;

private:
    Settings settings_;
    net::Endpoint endpoint_;
    std::chrono::milliseconds timeout_;
    std::filesystem::path socket_;
    net::HttpClient client_;
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// "; check the key in ...". `Remote::explained` adds it by itself to a 401 or 403.
std::string key_advice(const Settings& settings);

/// An error's body as it is, for when it has no known shape. Empty for a web page.
std::string bare_words(const net::Response& response);

/// Whether a request may have been paid for, whatever became of it.
bool may_be_billed(const net::Response& response, const net::Verdict& verdict);

}  // namespace pdftx::services
