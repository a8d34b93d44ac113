#include "translate/backlog.hpp"

#include <algorithm>

#include "translate/packing.hpp"

namespace pdftx::translate {
namespace {

/// A few paragraphs.
constexpr std::size_t small_characters = 1500;

/// Waiting for more small documents than this would save little, and leave permits idle.
constexpr std::size_t enough_documents = 32;

/// Fewer than this wait for the documents that follow a reply. Sent at once, they would come back, and go, as few.
constexpr std::size_t few_documents = 24;

/// However steadily others trickle in, a document waits only this many times the patience.
constexpr int most_extensions = 25;

std::size_t characters_of(const Tickets& tickets) {
    std::size_t characters = 0;
    for (const TicketPtr& ticket : tickets) {
        characters += ticket->key.characters;
    }
    return characters;
}

bool may_share(const Queued& one, const Queued& other) {
    return !one.goes_alone && !other.goes_alone && one.languages.from == other.languages.from &&
           one.languages.to == other.languages.to && one.languages.detected == other.languages.detected;
}

}  // namespace

bool is_small(const Tickets& tickets) {
    return characters_of(tickets) <= small_characters;
}

Backlog::Entry::Entry(Queued waiting, Time time)
    : document(std::move(waiting)),
      arrived(time),
      characters(characters_of(document.tickets)),
      was_small(is_small(document.tickets)) {}

void Backlog::add(Queued document, Time now) {
    entries_.emplace_back(std::move(document), now);
}

void Backlog::put_back(Queued document) {
    entries_.emplace_front(std::move(document), Time::min());
}

Backlog::Plan Backlog::plan(const Rules& rules, Time now) const {
    Plan soonest{.not_before = Time::max()};
    std::vector<bool> is_held(entries_.size());
    const auto is_doubted = [&rules](const Entry& entry) {
        return !rules.doubted_language.empty() && entry.document.languages.from.tag() == rules.doubted_language;
    };
    const bool has_others = !std::ranges::all_of(entries_, is_doubted);
    for (std::size_t first = 0; first < entries_.size() && soonest.not_before > now; ++first) {
        if (is_held[first] || (has_others && is_doubted(entries_[first]))) {
            continue;
        }
        Plan candidate = plan_from(first, rules);
        for (const std::size_t place : candidate.documents) {
            is_held[place] = true;
        }
        if (candidate.not_before < soonest.not_before) {
            soonest = std::move(candidate);
        }
    }
    return soonest;
}

Backlog::Plan Backlog::plan_from(std::size_t first, const Rules& rules) const {
    std::size_t waiting = 0;
    for (const Entry& entry : entries_) {
        waiting += entry.characters;
    }
    const std::size_t share = rules.spread > 1 ? waiting / rules.spread : rules.limits.characters;
    const std::size_t room = std::min(std::max(share, rules.usual_characters), rules.limits.characters);

    const Entry& oldest = entries_[first];
    Plan plan;
    std::size_t size = 0;
    bool wants_company = !oldest.document.goes_alone;
    for (std::size_t place = first; place < entries_.size(); ++place) {
        const Entry& entry = entries_[place];
        if (place != first && !may_share(oldest.document, entry.document)) {
            continue;
        }
        if (place != first && !entry.was_small && size >= std::max(share, small_characters)) {
            return plan;
        }
        const std::size_t before = plan.tickets.size();
        for (const TicketPtr& ticket : entry.document.tickets) {
            size += packed_size(ticket->source, rules.limits);
            if (!plan.tickets.empty() && (plan.tickets.size() >= rules.limits.segments || size > room)) {
                return plan;
            }
            if (plan.tickets.size() == before) {
                plan.documents.push_back(place);
            }
            plan.tickets.push_back(ticket);
        }
        wants_company = wants_company && entry.was_small;
    }
    if (wants_company && plan.documents.size() < enough_documents && plan.tickets.size() < rules.limits.segments) {
        const Time latest_news = std::max(entries_[plan.documents.back()].arrived,
                                          plan.documents.size() < few_documents ? rules.latest_reply : Time::min());
        const Time last_call = oldest.arrived + ((most_extensions - 1) * rules.patience);
        plan.not_before = std::min(latest_news, last_call) + rules.patience;
    }
    return plan;
}

Pack Backlog::take(const Plan& plan, std::size_t count) {
    Pack pack;
    for (const std::size_t place : plan.documents) {
        Entry& entry = entries_[place];
        auto& [tickets, languages, title, spending, goes_alone] = entry.document;
        const auto end = tickets.begin() + static_cast<std::ptrdiff_t>(std::min(count, tickets.size()));
        if (count > 0) {
            pack.push_back({{tickets.begin(), end}, languages, title, spending, goes_alone});
            count -= pack.back().tickets.size();
            entry.characters -= characters_of(pack.back().tickets);
            tickets.erase(tickets.begin(), end);
        }
    }
    std::erase_if(entries_, [](const Entry& entry) { return entry.document.tickets.empty(); });
    return pack;
}

}  // namespace pdftx::translate
