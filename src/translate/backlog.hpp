// The paragraphs that wait for a sender, and which of them make the next request. Documents are served in order of
// arrival, so that they finish, and free their memory, one after another.
#pragma once

#include <chrono>

#include "translate/in_flight.hpp"
#include "translate/price.hpp"

namespace pdftx::translate {

/// Paragraphs of one document, in reading order.
struct Queued {
    Tickets tickets;
    text::LanguagePair languages;
    std::string title;
    std::shared_ptr<Spending> spending;  ///< May be null.
    bool goes_alone = false;             ///< In no request with another document.
};

/// What one sender takes at a time. All have the same languages.
using Pack = std::vector<Queued>;

/// Whether a request for only these would be nearly empty.
bool is_small(const Tickets& tickets);

/// Not thread-safe.
class Backlog {
public:
    using Time = std::chrono::steady_clock::time_point;

    struct Rules {
        services::Limits limits;
        std::size_t usual_characters = 0;  ///< One document is never spread over requests smaller than this.
        std::size_t spread = 1;            ///< Leave work for this many requests at once, if there is enough.
        std::chrono::steady_clock::duration patience{};  ///< How long small documents wait for the next one.
        /// When a reply last freed callers, which then bring more. Time::max() while one is awaited.
        Time latest_reply = Time::min();
        std::string doubted_language;  ///< Documents in others go first, to show whether the service is at fault.
    };

    /// It holds until the backlog changes.
    struct Plan {
        Tickets tickets;
        std::vector<std::size_t> documents;  ///< Their places in the backlog, rising.
        Time not_before = Time::min();
    };

    void add(Queued document, Time now);

    /// For what has had its turn before, and so does not wait for company again.
    void put_back(Queued document);

    /// The first request that is due, or else the one that will be due first. It has no tickets if nothing waits.
    [[nodiscard]] Plan plan(const Rules& rules, Time now) const;

    /// Removes the first `count` tickets of the plan.
    Pack take(const Plan& plan, std::size_t count);

    [[nodiscard]] bool empty() const { return entries_.empty(); }

private:
    struct Entry {
        explicit Entry(Queued waiting, Time time);

        Queued document;
        Time arrived;
        std::size_t characters;
        bool was_small;  ///< On arrival: the end of a long document does not wait.
    };

    [[nodiscard]] Plan plan_from(std::size_t first, const Rules& rules) const;

    std::deque<Entry> entries_;
};

}  // namespace pdftx::translate
