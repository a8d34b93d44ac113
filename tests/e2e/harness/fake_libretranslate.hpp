// LibreTranslate's protocol on loopback. It swaps each Latin letter for one of the target's script and keeps the
// markup, so Latin text in a result is text that was never sent.
#pragma once

#include <condition_variable>
#include <mutex>
#include <optional>

#include "sandbox.hpp"
#include "support/http_server.hpp"

namespace pdftx::test {

/// What the fake makes of a text, for the targets zh, ja, ko and ru.
std::string fake_translation(std::string_view text, const std::string& target);

class FakeLibreTranslate {
public:
    /// Sees each translation request first, numbered from 0, and may answer it instead.
    using Fault = std::function<std::optional<HttpResponse>(const HttpRequest&, int number)>;

    FakeLibreTranslate();
    ~FakeLibreTranslate();

    /// The flags that choose this service.
    [[nodiscard]] Arguments flags() const { return {"--service", "libretranslate", "--endpoint", server_.url()}; }

    void set_fault(Fault fault);

    /// Requests from this number on get no answer until `release`.
    void hold_from(int number);
    void release();

    /// Blocks until this many requests have arrived in all. Throws after a minute.
    void wait_for_requests(int count);

    [[nodiscard]] int requests() const;
    [[nodiscard]] std::size_t requests_of_any_kind() const { return server_.requests().size(); }
    [[nodiscard]] HttpRequest request(int number) const { return server_.requests("/translate").at(number); }
    [[nodiscard]] int peak_in_flight() const { return server_.peak_in_flight(); }

    /// Every text that it has translated, in order.
    [[nodiscard]] std::vector<std::string> texts() const;

private:
    HttpResponse answer(const HttpRequest& request);

    mutable std::mutex mutex_;
    std::condition_variable changed_;
    Fault fault_;
    std::optional<int> held_from_;
    int requests_ = 0;
    std::vector<std::string> texts_;
    HttpServer server_;
};

}  // namespace pdftx::test
