// What the services spoken over HTTP share. Each of them builds a request, reads a reply and explains an error.
#pragma once

#include "remote.hpp"

namespace pdftx::services {

class HttpService : public Service {
public:
    [[nodiscard]] Identity identity() const override { return remote_.identity(); }
    Reply send(const Batch& batch, const std::stop_token& stop) final;

protected:
    /// A request without its URL and timeout, and the characters that it is billed for.
    struct Outgoing {
        std::vector<std::string> headers;
        std::string body;
        std::size_t characters = 0;
    };

    HttpService(const Settings& settings, const Remote::Defaults& defaults);

    virtual Outgoing build(const Batch& batch, const std::stop_token& stop) = 0;

    /// For a 2xx reply. It may throw nlohmann::json::exception, which means a retry.
    virtual Reply read(const Batch& batch, const net::Response& response) = 0;

    /// For any other status: the service's own words for the error, and any correction to the usual verdict.
    virtual std::string explain(const Batch& batch, const net::Response& response, net::Verdict& verdict) = 0;

    /// For small questions on the side, such as a list of languages.
    net::Response get(std::string_view path, const std::stop_token& stop);

    [[nodiscard]] const Settings& settings() const { return remote_.settings(); }

private:
    Reply interpret(const Batch& batch, const net::Response& response);

    Remote remote_;
    std::string url_;
};

}  // namespace pdftx::services
