#include "dispatcher.hpp"

#include <utility>

#include "errand.hpp"
#include "packing.hpp"

namespace pdftx::translate {

Dispatcher::Dispatcher(services::Service& service, net::Retrier& retrier, cache::ParagraphCache& cache, Ledger& ledger,
                       const std::stop_token& stop)
    : cache_(cache),
      ledger_(ledger),
      most_senders_(retrier.gate().ceiling()),
      close_on_stop_(stop, [this] { closing_.request_stop(); }),
      channel_(service, retrier, closing_.get_token(), stop) {}

Dispatcher::~Dispatcher() {
    closing_.request_stop();
}

void Dispatcher::submit(Order order) {
    if (order.tickets.empty() || closing_.stop_requested()) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    // A night with nothing new starts no thread.
    while (senders_.size() < most_senders_) {
        senders_.emplace_back([this] { serve(); });
    }
    queue_.push_back(std::move(order));
    submitted_.notify_all();
}

void Dispatcher::serve() {
    try {
        while (const auto batch = take_batch()) {
            carry_out(*batch);
        }
    } catch (...) {
        ledger_.abandon(std::current_exception());
        closing_.request_stop();
    }
}

/// Packs as late as it can, to use all that has been learnt about the service's limits.
std::optional<Order> Dispatcher::take_batch() {
    std::unique_lock lock(mutex_);
    submitted_.wait(lock, closing_.get_token(), [this] { return !queue_.empty(); });
    if (closing_.stop_requested()) {
        return std::nullopt;
    }
    auto& [tickets, languages, title] = queue_.front();
    const auto source_of = [](const TicketPtr& ticket) -> auto& { return ticket->source; };
    const auto end =
        tickets.begin() + static_cast<std::ptrdiff_t>(count_fitting(tickets, channel_.limits(), source_of));
    Order batch{{tickets.begin(), end}, languages, title};
    tickets.erase(tickets.begin(), end);
    if (tickets.empty()) {
        queue_.pop_front();
    }
    return batch;
}

void Dispatcher::carry_out(const Order& batch) {
    std::vector<Settlement> arrived;
    Errand errand(channel_, batch.languages, batch.title);
    for (const TicketPtr& ticket : batch.tickets) {
        errand.add(ticket->source,
                   [&arrived, ticket](Outcome outcome) { arrived.push_back({ticket, std::move(outcome)}); });
    }
    errand.run([&] { store_and_settle(std::exchange(arrived, {})); });
}

void Dispatcher::store_and_settle(std::span<const Settlement> settlements) {
    std::vector<cache::Paragraph> paragraphs;
    for (const auto& [ticket, outcome] : settlements) {
        if (outcome.translation) {
            paragraphs.push_back({ticket->key, text::to_markup(*outcome.translation)});
        }
    }
    cache_.store(paragraphs);
    ledger_.settle(settlements);
}

}  // namespace pdftx::translate
