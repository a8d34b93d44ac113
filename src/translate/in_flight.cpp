#include "translate/in_flight.hpp"

#include <array>

#include "base/error.hpp"
#include "translate/packing.hpp"

namespace pdftx::translate {

cache::ResultInputs inputs_of(const Tickets& tickets, const services::Limits& limits) {
    cache::ResultInputs inputs{.requests = static_cast<std::int64_t>(count_requests(tickets, limits, source_of))};
    for (const TicketPtr& ticket : tickets) {
        inputs.paragraph_keys.push_back(ticket->key.digest);
        inputs.characters += static_cast<std::int64_t>(ticket->key.characters);
    }
    return inputs;
}

cache::Savings savings_of(const cache::ResultInputs& wanted, const cache::ResultInputs& missing) {
    return {.hits = std::ssize(wanted.paragraph_keys) - std::ssize(missing.paragraph_keys),
            .misses = std::ssize(missing.paragraph_keys),
            .requests = wanted.requests - missing.requests,
            .characters = wanted.characters - missing.characters};
}

void InFlight::claim(const Questions& questions, const text::LanguagePair& languages, Claims& claims) {
    std::unordered_map<std::string, TicketPtr> seen;
    for (const Question& question : questions.all) {
        if (questions.settled[claims.by_segment.size()]) {
            claims.by_segment.emplace_back();
            continue;
        }
        TicketPtr& ticket = seen[question.key().digest];
        if (!ticket) {
            const std::scoped_lock lock(mutex_);
            if (const auto found = open_.find(question.key().digest); found != open_.end()) {
                ticket = found->second;
            } else {
                ticket = claims.own.emplace_back(
                    std::make_shared<Ticket>(Ticket{question.key(), question.segment(), languages}));
                if (!error_) {
                    open_.emplace(ticket->key.digest, ticket);
                }
            }
            if (!ticket->outcome) {
                claims.distinct.push_back(ticket);
            }
        }
        claims.by_segment.push_back(ticket);
    }
}

std::pair<std::vector<Settlement>, Tickets> InFlight::look_up(const Tickets& tickets) {
    std::vector<const Ticket*> wanted;
    for (const TicketPtr& ticket : tickets) {
        wanted.push_back(ticket.get());
    }
    std::vector<std::optional<Outcome>> found = stored_.find(wanted);
    std::vector<Settlement> hits;
    Tickets missing;
    for (std::size_t index = 0; index < tickets.size(); ++index) {
        if (found[index]) {
            hits.push_back({tickets[index], std::move(*found[index])});
        } else {
            missing.push_back(tickets[index]);
        }
    }
    return {std::move(hits), std::move(missing)};
}

void InFlight::store_and_settle(std::span<const Settlement> settlements) {
    std::vector<std::pair<const Ticket*, const Outcome*>> answers;
    for (const auto& [ticket, outcome] : settlements) {
        answers.emplace_back(ticket.get(), &outcome);
    }
    stored_.store(answers);
    settle(settlements);
}

void InFlight::fail(const Tickets& tickets, const std::string& reason) {
    for (const TicketPtr& ticket : tickets) {
        settle(std::array{Settlement{ticket, {.reason = reason}}});
    }
}

Tickets InFlight::unsettled(Tickets tickets) const {
    const std::scoped_lock lock(mutex_);
    std::erase_if(tickets, [](const TicketPtr& ticket) { return ticket->outcome.has_value(); });
    return tickets;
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

void InFlight::count(const cache::Savings& savings) {
    if (savings.hits == 0 && savings.misses == 0) {
        return;
    }
    stored_.cache().count(savings);
    const std::scoped_lock lock(mutex_);
    savings_.hits += savings.hits;
    savings_.misses += savings.misses;
    savings_.characters += savings.characters;
}

cache::Savings InFlight::savings() const {
    const std::scoped_lock lock(mutex_);
    return savings_;
}

/// The first outcome stands, since its waiters read it without the lock.
void InFlight::settle(std::span<const Settlement> settlements) {
    const std::scoped_lock lock(mutex_);
    for (const auto& [ticket, outcome] : settlements) {
        if (ticket->outcome) {
            continue;
        }
        ticket->outcome = outcome;
        if (!outcome.is_refusal) {
            open_.erase(ticket->key.digest);
        }
    }
    changed_.notify_all();
}

}  // namespace pdftx::translate
