#include "net/http.hpp"

#include <latch>

#include <gtest/gtest.h>

#include "base/error.hpp"
#include "net/classify.hpp"
#include "net/endpoint.hpp"
#include "net/rate_headers.hpp"
#include "support/http_server.hpp"
#include "support/reserved_port.hpp"

namespace pdftx::net {
namespace {

using namespace std::chrono_literals;
using test::HttpRequest;
using test::HttpResponse;

TEST(Http, PostsAndGetsOverOneConnection) {
    const test::HttpServer server([](const HttpRequest& request) {
        return HttpResponse{201, request.method + request.body, {{"X-Echo", request.headers.at("x-test")}}};
    });
    HttpClient client;
    const Response response = client.send({server.url(), {"X-Test: 1", "Content-Type: text/plain"}, "body"});
    EXPECT_EQ(response.status, 201);
    EXPECT_EQ(response.body, "POSTbody");
    EXPECT_EQ(response.headers.at("x-echo"), "1");
    EXPECT_EQ(client.send({server.url(), {"X-Test: 2"}}).body, "GET");
    EXPECT_EQ(server.requests().at(0).client_port, server.requests().at(1).client_port);
}

TEST(Http, TellsARefusedConnectionFromATimeout) {
    std::latch done(1);
    const test::HttpServer server([&](const HttpRequest&) {
        done.wait();
        return HttpResponse{};
    });
    const test::ReservedPort closed;
    HttpClient client;
    EXPECT_EQ(client.send({"http://127.0.0.1:" + std::to_string(closed.number())}).fault, Fault::unreachable);
    EXPECT_EQ(client.send({.url = server.url(), .timeout = 500ms}).fault, Fault::timeout);
    done.count_down();
}

TEST(Http, AStopEndsARequestInFlight) {
    std::latch done(1);
    std::stop_source stop;
    const test::HttpServer server([&](const HttpRequest&) {
        stop.request_stop();
        done.wait();
        return HttpResponse{};
    });
    EXPECT_THROW(HttpClient().send({server.url()}, stop.get_token()), Stopped);
    done.count_down();
}

TEST(Http, FollowsNoRedirectAndCapsReplies) {
    const test::HttpServer server([](const HttpRequest& request) {
        return request.path == "/" ? HttpResponse{302, "", {{"Location", "/big"}}}
                                   : HttpResponse{200, std::string(max_reply_bytes + 1, 'x'), {}, "image/png"};
    });
    EXPECT_EQ(HttpClient().send({server.url()}).status, 302);
    EXPECT_EQ(HttpClient().send({server.url() + "/big"}).fault, Fault::too_large);
}

TEST(Classify, FollowsTheDefaultTable) {
    for (const auto& [status, action] : {std::pair{200, Action::accept},
                                         {301, Action::stop},
                                         {400, Action::fail},
                                         {401, Action::stop},
                                         {402, Action::stop_quota},
                                         {408, Action::retry},
                                         {413, Action::split},
                                         {429, Action::throttle},
                                         {502, Action::retry}}) {
        EXPECT_EQ(classify({.status = status}).action, action) << status;
    }
}

TEST(RateHeaders, ReadRetryAfterInEveryForm) {
    const auto wait = [](const std::string& value) {
        return requested_wait({.headers = {{"retry-after", value}, {"date", "Mon, 01 Jan 2024 00:00:00 GMT"}}});
    };
    EXPECT_EQ(wait("1.5"), 1500ms);
    EXPECT_EQ(wait("-3"), 0s);
    EXPECT_EQ(wait("Mon, 01 Jan 2024 00:00:30 GMT"), 30s);
    EXPECT_EQ(wait("soon"), std::nullopt);
    EXPECT_GT(wait("1e300"), 24h);
    EXPECT_EQ(requested_wait({.headers = {{"retry-after-ms", "250"}, {"retry-after", "9"}}}), 250ms);
}

TEST(Endpoint, HasOneNameWithoutSecrets) {
    for (const char* url : {"http://host/api", "HTTP://host:80/api/", "http://me:secret@host/api/translate?k=1"}) {
        EXPECT_EQ(Endpoint(url, "/translate").name(), "http://host/api");
    }
    EXPECT_EQ(Endpoint("http://me:pw@host:5/?k=1", "/translate").url_of("/x"), "http://me:pw@host:5/x?k=1");
    EXPECT_THROW(Endpoint("host:5000", "/translate"), UsageError);
    EXPECT_THROW(Endpoint("ftp://host", "/translate"), UsageError);
}

}  // namespace
}  // namespace pdftx::net
