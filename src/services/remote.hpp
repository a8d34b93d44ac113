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
    Remote(const Settings& settings, const Defaults& defaults);

    [[nodiscard]] const Settings& settings() const { return settings_; }
    [[nodiscard]] const net::Endpoint& endpoint() const { return endpoint_; }
    [[nodiscard]] Identity identity() const { return {settings_.name, endpoint_.name()}; }

    /// Within the timeout of the settings, or the request's own if that is shorter. Throws Stopped.
    net::Response send(net::Request request, const std::stop_token& stop);

    /// Makes a refusal's reason fit to show: it names the service, says what to check, and holds no key.
    [[nodiscard]] net::Verdict explained(net::Verdict verdict, int status) const;

private:
    Settings settings_;
    net::Endpoint endpoint_;
    std::chrono::milliseconds timeout_;
    net::HttpClient client_;
};

inline bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// "; check the key in ...". `Remote::explained` adds it by itself to a 401 or 403.
std::string key_advice(const Settings& settings);

/// Whether a request may have been paid for, whatever became of it.
bool may_be_billed(const net::Response& response, const net::Verdict& verdict);

}  // namespace pdftx::services
