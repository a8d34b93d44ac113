#include "support/http_server.hpp"

#include <algorithm>
#include <mutex>
#include <thread>

#include <httplib.h>

namespace pdftx::test {
namespace {

constexpr int server_threads = 32;
constexpr int requests_a_connection = 10'000;

HttpRequest convert(const httplib::Request& request) {
    HttpRequest result{request.method, request.path, request.body, {}, request.remote_port};
    for (const auto& [name, value] : request.headers) {
        std::string lower = name;
        std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
        result.headers[lower] = value;
    }
    for (const auto& [name, part] : request.files) {
        result.form[name] = part.content;
    }
    result.parameters.insert(request.params.begin(), request.params.end());
    return result;
}

}  // namespace

struct HttpServer::State {
    Handler handler;
    std::mutex mutex;
    std::vector<HttpRequest> requests;
    int in_flight = 0;
    int peak = 0;
    int port = 0;
    std::string scheme;
    std::unique_ptr<httplib::Server> server;
    std::jthread listener;

    HttpResponse handle(const HttpRequest& request) {
        {
            const std::scoped_lock lock(mutex);
            requests.push_back(request);
            peak = std::max(peak, ++in_flight);
        }
        HttpResponse response = handler(request);
        const std::scoped_lock lock(mutex);
        --in_flight;
        return response;
    }
};

HttpServer::HttpServer(Handler handler, const std::string& pem_file) : state_(std::make_unique<State>()) {
    state_->handler = std::move(handler);
    const auto serve = [this](const httplib::Request& request, httplib::Response& response) {
        const HttpResponse answer = state_->handle(convert(request));
        response.status = answer.status;
        response.headers.insert(answer.headers.begin(), answer.headers.end());
        response.set_content(answer.body, answer.content_type);
    };
    state_->scheme = pem_file.empty() ? "http" : "https";
    state_->server = pem_file.empty() ? std::make_unique<httplib::Server>()
                                      : std::make_unique<httplib::SSLServer>(pem_file.c_str(), pem_file.c_str());
    httplib::Server& server = *state_->server;
    server.new_task_queue = [] { return new httplib::ThreadPool(server_threads); };
    server.Get(".*", serve).Post(".*", serve);
    server.set_tcp_nodelay(true).set_keep_alive_max_count(requests_a_connection).set_keep_alive_timeout(1);
    state_->port = server.bind_to_any_port("127.0.0.1");
    if (state_->port < 0) {
        throw std::runtime_error("cannot listen on loopback");
    }
    state_->listener = std::jthread([&server] { server.listen_after_bind(); });
    while (!server.is_running()) {
        std::this_thread::yield();
    }
}

HttpServer::~HttpServer() {
    state_->server->stop();
    state_->listener.join();
}

std::string HttpServer::url() const {
    return state_->scheme + "://127.0.0.1:" + std::to_string(state_->port);
}

std::vector<HttpRequest> HttpServer::requests(const std::string& path) const {
    const std::scoped_lock lock(state_->mutex);
    std::vector<HttpRequest> result = state_->requests;
    std::erase_if(result, [&](const HttpRequest& request) { return !path.empty() && request.path != path; });
    return result;
}

int HttpServer::peak_in_flight() const {
    const std::scoped_lock lock(state_->mutex);
    return state_->peak;
}

}  // namespace pdftx::test
