#include "translate/dispatcher.hpp"

#include <algorithm>
#include <utility>

#include "translate/batch_sender.hpp"
#include "translate/packing.hpp"

namespace pdftx::translate {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// Until a service has given some good replies, it gets no more paragraphs at a time than this.
constexpr std::size_t most_untrusted = 160;

/// In characters: a few paragraphs, which show whether it keeps markup.
constexpr std::size_t most_on_trial = 1000;

/// Even the digest of a text would let others confirm a guess at it.
bool takes_a_lease(const Ticket& ticket) {
    return ticket.key.privacy == cache::Privacy::shared;
}

std::string lease_name(const Ticket& ticket) {
    return "paragraph:" + ticket.key.digest;
}

}  // namespace

Dispatcher::Dispatcher(services::Service& service, net::Retrier& retrier, InFlight& in_flight,
                       const std::stop_token& stop, const Options& options)
    : in_flight_(in_flight),
      leases_(options.leases != nullptr ? *options.leases : no_leases_),
      glossaries_(options.glossaries),
      most_senders_(retrier.gate().ceiling()),
      channel_(service, retrier, options.budget, closing_.get_token(), stop),
      close_on_stop_(stop, [this] { close(std::make_exception_ptr(Stopped())); }),
      close_on_wind_down_(options.wind_down, [this] { close(std::make_exception_ptr(Stopped())); }) {}

void Dispatcher::submit(Queued order) {
    const std::scoped_lock lock(mutex_);
    if (order.tickets.empty() || error_) {
        return;
    }
    // A night with nothing new starts no thread.
    while (senders_.size() < most_senders_) {
        senders_.emplace_back([this] { serve(); });
    }
    queue_.push_back(std::move(order));
    submitted_.notify_all();
}

void Dispatcher::give_up(const Tickets& tickets) {
    try {
        throw;
    } catch (const RunError&) {
        close(std::current_exception());
    } catch (const Stopped&) {
        close(std::current_exception());
    } catch (const std::exception& error) {
        in_flight_.fail(tickets, std::string("internal error: ") + error.what());
    }
}

void Dispatcher::close(std::exception_ptr error) {
    {
        const std::scoped_lock lock(mutex_);
        if (!error_) {
            error_ = std::move(error);
        }
        if (load_.paragraphs == 0) {
            in_flight_.abandon(error_);
        }
    }
    closing_.request_stop();
}

void Dispatcher::serve() {
    for (Load load; auto batch = take_batch(load);) {
        try {
            carry_out(*batch);
        } catch (...) {
            give_up(batch->tickets);
        }
        finish_batch(load);
    }
}

/// Packs as late as it can, to use all that has been learnt about the service's limits.
std::optional<Queued> Dispatcher::take_batch(Load& load) {
    std::unique_lock lock(mutex_);
    const std::stop_token closing = closing_.get_token();
    while (true) {
        if (error_ || closing.stop_requested()) {
            return std::nullopt;
        }
        if (!put_off_.empty() && put_off_.front().until <= SteadyClock::now()) {
            queue_.push_front(std::move(put_off_.front().order));
            put_off_.pop_front();
        }
        const auto can_send = [&] { return (load = next_load()).paragraphs > 0; };
        if (can_send()) {
            break;
        }
        if (put_off_.empty()) {
            submitted_.wait(lock, closing, [&] { return can_send() || !put_off_.empty(); });
        } else {
            const SteadyClock::time_point until = put_off_.front().until;
            submitted_.wait_until(lock, closing, until, can_send);
        }
    }
    auto& [tickets, languages, title, spending] = queue_.front();
    const auto end = tickets.begin() + static_cast<std::ptrdiff_t>(load.paragraphs);
    Queued batch{{tickets.begin(), end}, languages, title, spending};
    tickets.erase(tickets.begin(), end);
    if (tickets.empty()) {
        queue_.pop_front();
    }
    load_ = {load_.paragraphs + load.paragraphs, load_.characters_on_trial + load.characters_on_trial};
    return batch;
}

/// What the next request would take. While others are under way, it waits for their replies rather than go half empty.
Dispatcher::Load Dispatcher::next_load() const {
    if (queue_.empty()) {
        return {};
    }
    const Tickets& tickets = queue_.front().tickets;
    const std::size_t fitting = count_fitting(tickets, channel_.limits(), source_of);
    const bool is_trusted = channel_.watch().is_trusted();
    Load load;
    for (; load.paragraphs < fitting; ++load.paragraphs) {
        const text::Segment& source = tickets[load.paragraphs]->source;
        const bool is_a_trial = channel_.lesson().is_a_trial(source);
        if ((!is_trusted && load_.paragraphs + load.paragraphs >= most_untrusted) ||
            (is_a_trial && load_.characters_on_trial + load.characters_on_trial >= most_on_trial)) {
            return load_.paragraphs == 0 ? load : Load();
        }
        load.characters_on_trial += is_a_trial ? packed_size(source) : 0;
    }
    return load;
}

void Dispatcher::finish_batch(const Load& load) {
    const std::scoped_lock lock(mutex_);
    load_ = {load_.paragraphs - load.paragraphs, load_.characters_on_trial - load.characters_on_trial};
    if (!queue_.empty()) {
        submitted_.notify_all();
    }
    if (load_.paragraphs == 0 && error_) {
        in_flight_.abandon(error_);
    }
}

void Dispatcher::carry_out(Queued& batch) {
    const cache::Lease lease = lease_or_put_off(batch);

    // Another process may have paid for some while they were queued.
    const auto [hits, missing] = in_flight_.look_up(batch.tickets);
    if (!hits.empty()) {
        const services::Limits limits = channel_.limits();
        cache::Savings late = savings_of(inputs_of(batch.tickets, limits), inputs_of(missing, limits));
        late.misses = -late.hits;
        in_flight_.count(late);
        in_flight_.settle(hits);
    }

    std::vector<Settlement> arrived;
    BatchSender sender(channel_, batch.languages, {batch.title, missing.empty() ? "" : missing.front()->previous},
                       glossaries_, batch.spending.get());
    for (const TicketPtr& ticket : missing) {
        sender.add({.source = ticket->source,
                    .report = [&arrived, ticket](Outcome outcome) { arrived.push_back({ticket, std::move(outcome)}); },
                    .is_private = !takes_a_lease(*ticket)});
    }
    sender.run([&] { in_flight_.store_and_settle(std::exchange(arrived, {})); });
}

/// Leaves in the batch what it could lease.
cache::Lease Dispatcher::lease_or_put_off(Queued& batch) {
    std::vector<std::string> names;
    names.reserve(batch.tickets.size());
    for (const TicketPtr& ticket : batch.tickets) {
        if (takes_a_lease(*ticket)) {
            names.push_back(lease_name(*ticket));
        }
    }
    cache::Lease lease = leases_.try_take(names);
    const auto theirs = std::ranges::stable_partition(batch.tickets, [&](const TicketPtr& ticket) {
        return !takes_a_lease(*ticket) || lease.holds(lease_name(*ticket));
    });
    if (!theirs.empty()) {
        const std::scoped_lock lock(mutex_);
        put_off_.push_back({{{theirs.begin(), theirs.end()}, batch.languages, batch.title, batch.spending},
                            SteadyClock::now() + cache::Leases::poll_interval});
        batch.tickets.erase(theirs.begin(), theirs.end());
        submitted_.notify_all();
    }
    return lease;
}

}  // namespace pdftx::translate
