#include "translate/store.hpp"

#include "translate/check.hpp"
#include "translate/packing.hpp"

namespace pdftx::translate {

Store::LookUp Store::look_up(const std::deque<TicketPtr>& tickets) {
    std::vector<cache::ParagraphKey> keys;
    keys.reserve(tickets.size());
    for (const TicketPtr& ticket : tickets) {
        keys.push_back(ticket->key);
    }
    const auto found = cache_.find(keys);
    std::vector<Settlement> hits;
    std::deque<TicketPtr> misses;
    for (std::size_t index = 0; index < tickets.size(); ++index) {
        if (auto translation = usable(found[index], tickets[index]->source)) {
            hits.push_back({tickets[index], {.translation = std::move(translation)}});
        } else {
            misses.push_back(tickets[index]);
        }
    }
    return {std::move(hits), std::move(misses)};
}

void Store::keep(std::span<const Settlement> settlements) {
    std::vector<cache::Paragraph> paragraphs;
    for (const auto& [ticket, outcome] : settlements) {
        if (outcome.translation) {
            paragraphs.push_back({ticket->key, text::to_markup(*outcome.translation)});
        }
    }
    cache_.store(paragraphs);
}

void Store::count(const cache::Savings& savings) {
    if (savings.hits == 0 && savings.misses == 0) {
        return;
    }
    cache_.count(savings);
    const std::scoped_lock lock(mutex_);
    totals_.hits += savings.hits;
    totals_.misses += savings.misses;
    totals_.requests += savings.requests;
    totals_.characters += savings.characters;
}

cache::Savings Store::totals() const {
    const std::scoped_lock lock(mutex_);
    return totals_;
}

Cost cost_of(const std::deque<TicketPtr>& tickets, const services::Limits& limits) {
    Cost cost;
    RequestCounter requests(limits);
    for (const TicketPtr& ticket : tickets) {
        cost.characters += static_cast<std::int64_t>(ticket->key.characters);
        requests.add(ticket->source);
    }
    cost.requests = static_cast<std::int64_t>(requests.count());
    return cost;
}

cache::Savings savings_of(const std::deque<TicketPtr>& wanted, const std::deque<TicketPtr>& missing,
                          const services::Limits& limits) {
    const Cost whole = cost_of(wanted, limits);
    const Cost rest = cost_of(missing, limits);
    return {.hits = std::ssize(wanted) - std::ssize(missing),
            .misses = std::ssize(missing),
            .requests = whole.requests - rest.requests,
            .characters = whole.characters - rest.characters};
}

}  // namespace pdftx::translate
