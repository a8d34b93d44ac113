// The queue of paragraphs that no cache knows, and the senders that work it off: one for each permit.
// Documents are served in order of arrival, so that they finish, and free their memory, one after another.
#pragma once

#include <deque>
#include <functional>
#include <thread>

#include "channel.hpp"
#include "ledger.hpp"

namespace pdftx::translate {

/// Paragraphs of one document, in reading order.
struct Order {
    std::deque<TicketPtr> tickets;
    text::LanguagePair languages;
    std::string title;
};

/// Thread-safe.
class Dispatcher {
public:
    Dispatcher(services::Service& service, net::Retrier& retrier, cache::ParagraphCache& cache, Ledger& ledger,
               const std::stop_token& stop);
    /// Waits for the requests in flight, and stores their replies.
    ~Dispatcher();

    void submit(Order order);

    [[nodiscard]] const Channel& channel() const { return channel_; }

private:
    void serve();
    std::optional<Order> take_batch();
    void carry_out(const Order& batch);
    void store_and_settle(std::span<const Settlement> settlements);

    cache::ParagraphCache& cache_;
    Ledger& ledger_;
    const std::size_t most_senders_;
    std::stop_source closing_;
    std::stop_callback<std::function<void()>> close_on_stop_;
    Channel channel_;
    std::mutex mutex_;
    std::condition_variable_any submitted_;
    std::deque<Order> queue_;
    std::vector<std::jthread> senders_;  ///< Last, so that they end first.
};

}  // namespace pdftx::translate
