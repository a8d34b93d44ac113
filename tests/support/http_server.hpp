#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace pdftx::test {

struct HttpRequest {
    std::string method;
    std::string path;
    std::string body;
    std::map<std::string, std::string> headers;     ///< Names in lower case.
    int client_port = 0;                            ///< Tells connections apart.
    std::map<std::string, std::string> form;        ///< The parts of a multipart body.
    std::map<std::string, std::string> parameters;  ///< Of the query, and of a URL-encoded body.
};

struct HttpResponse {
    int status = 200;
    std::string body;
    std::map<std::string, std::string> headers;
    std::string content_type = "application/json";
};

/// A real HTTP server on a free loopback port, ready when constructed.
class HttpServer {
public:
    /// Called for every GET and POST, from several threads at once.
    using Handler = std::function<HttpResponse(const HttpRequest&)>;

    /// With a PEM file that holds a certificate and its key, it speaks TLS.
    explicit HttpServer(Handler handler, const std::string& pem_file = {});
    ~HttpServer();

    /// Without a final slash.
    [[nodiscard]] std::string url() const;

    /// In order of arrival: all, or those for one path.
    [[nodiscard]] std::vector<HttpRequest> requests(const std::string& path = {}) const;

    /// The most requests that were being handled at once.
    [[nodiscard]] int peak_in_flight() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace pdftx::test
