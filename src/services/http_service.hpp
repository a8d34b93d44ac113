// What the services spoken over HTTP share. Each of them builds a request, reads a reply and explains an error.
#pragma once

#include "services/remote.hpp"

namespace pdftx::services {

class HttpService : public Service {
public:
    [[nodiscard]] Identity identity() const override { return remote_.identity(); }
    [[nodiscard]] std::chrono::milliseconds timeout() const override { return remote_.timeout(); }
    Reply send(const Batch& batch, const std::stop_token& stop) final;

protected:
    /// A request without its URL and timeout, and the characters that it is billed for.
    struct Outgoing {
        std::vector<std::string> headers;
        std::string body;
        std::size_t characters = 0;
        std::string query;  ///< With its question mark.
    };

    HttpService(const Settings& settings, const Remote::Defaults& defaults);

    virtual Outgoing build(const Batch& batch, const std::stop_token& stop) = 0;

    /// For a 2xx reply. It may throw nlohmann::json::exception, which means a retry.
    virtual Reply read(const Batch& batch, const net::Response& response) = 0;

    /// Whether a 2xx reply is an error all the same. Unless `explain` corrects it, that is a `fail`.
    [[nodiscard]] virtual bool holds_error(const net::Response& /*response*/) const { return false; }

    /// For an error: the service's own words for it, and any correction to the usual verdict.
    /// A correction to `accept` says that it could not read the markup, which is then sent in a simpler form.
    virtual std::string explain(const Batch& batch, const net::Response& response, net::Verdict& verdict) = 0;

    /// For small questions on the side, such as a list of languages.
    net::Response get(std::string_view path, const std::stop_token& stop, std::vector<std::string> headers = {});

    [[nodiscard]] const Settings& settings() const { return remote_.settings(); }

private:
    Reply interpret(const Batch& batch, const net::Response& response, bool& is_billed);

    Remote remote_;
    std::string path_;
};

}  // namespace pdftx::services
