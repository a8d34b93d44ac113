#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace pdftx::net {

struct Request {
    std::string url;
    std::vector<std::string> headers;                             ///< "Name: value".
    std::string body;                                             ///< With a body it is a POST; without, a GET.
    std::chrono::milliseconds timeout = std::chrono::minutes(1);  ///< For the whole exchange.
};

enum class Fault { none, unreachable, certificate, timeout, broken, too_large };

struct Response {
    Fault fault = Fault::none;
    std::string fault_text;
    int status = 0;                              ///< 0 after a fault.
    std::map<std::string, std::string> headers;  ///< Names in lower case.
    std::string body;
};

/// Replies are held in memory, and cut off past this size.
constexpr std::size_t max_reply_bytes = std::size_t{32} << 20;

/// Keeps connections open between requests. It follows no redirect, so a key never reaches another host. Thread-safe.
class HttpClient {
public:
    HttpClient();
    ~HttpClient();

    /// Throws Stopped; every other outcome is a Response.
    Response send(const Request& request, const std::stop_token& stop = {});

private:
    struct Pool;
    std::unique_ptr<Pool> pool_;
};

}  // namespace pdftx::net
