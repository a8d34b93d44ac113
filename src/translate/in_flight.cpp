#include "translate/in_flight.hpp"

#include "pdftx/error.hpp"

namespace pdftx::translate {

InFlight::Claim InFlight::claim(const cache::ParagraphKey& key, const text::Segment& source) {
    const std::scoped_lock lock(mutex_);
    if (const auto found = open_.find(key.digest); found != open_.end()) {
        return {.ticket = found->second, .was_refused = found->second->outcome.has_value()};
    }
    auto ticket = std::make_shared<Ticket>(Ticket{key, source});
    if (!error_) {
        open_.emplace(key.digest, ticket);
    }
    return {std::move(ticket), true};
}

void InFlight::settle(std::span<const Settlement> settlements) {
    const std::scoped_lock lock(mutex_);
    for (const auto& [ticket, outcome] : settlements) {
        ticket->outcome = outcome;
        if (!outcome.is_refusal) {
            open_.erase(ticket->key.digest);
        }
    }
    changed_.notify_all();
}

void InFlight::abandon(std::exception_ptr error) {
    const std::scoped_lock lock(mutex_);
    if (!error_) {
        error_ = std::move(error);
    }
    open_.clear();
    changed_.notify_all();
}

const Outcome& InFlight::await(const Ticket& ticket, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, stop, [&] { return ticket.outcome || error_; });
    if (ticket.outcome) {
        return *ticket.outcome;
    }
    if (error_) {
        std::rethrow_exception(error_);
    }
    throw Stopped();
}

}  // namespace pdftx::translate
