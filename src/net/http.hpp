#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <memory>
#include <stop_token>
#include <string>
#include <vector>

namespace pdftx::net {

struct Request {
    std::string url;
    std::vector<std::string> headers;                            ///< "Name: value".
    std::string body;                                            ///< With a body it is a POST; without, a GET.
    std::chrono::milliseconds timeout = std::chrono::hours(24);  ///< For the whole exchange.

    std::map<std::string, std::string> form;  ///< The other fields of an upload.
    std::filesystem::path upload;             ///< A PDF to stream as the multipart field `file`.
    std::filesystem::path save_to;            ///< Where a successful reply is streamed instead of into `body`.
    bool follow_redirects = false;            ///< libcurl drops `Authorization`, and only that, at another origin.
    std::filesystem::path ca_bundle;          ///< Certificates to trust.
    std::filesystem::path socket;             ///< A Unix socket, in the place of the URL's host and of any proxy.
};

enum class Fault { none, unreachable, certificate, timeout, broken, too_large };

struct Response {
    Fault fault = Fault::none;
    std::string fault_text;
    int status = 0;                              ///< 0 after a fault.
    std::map<std::string, std::string> headers;  ///< Names in lower case.
    std::string body;
    bool fully_uploaded = false;  ///< The service has the whole upload, even if no reply came.
};

/// Replies are held in memory, and cut off past this size.
constexpr std::size_t max_reply_bytes = std::size_t{32} << 20;
constexpr std::size_t max_download_bytes = std::size_t{2} << 30;

/// Keeps connections open between requests. Unless asked it follows no redirect, so a key never reaches another host.
/// It verifies certificates, and obeys libcurl's proxy variables. Thread-safe.
class HttpClient {
public:
    HttpClient();
    ~HttpClient();

    /// Throws Stopped, and std::system_error for a file of ours; every other outcome is a Response.
    Response send(const Request& request, const std::stop_token& stop = {});

private:
    struct Pool;
    std::unique_ptr<Pool> pool_;
};

}  // namespace pdftx::net
