#include "translate/stored_answers.hpp"

#include <algorithm>
#include <sstream>
#include <utility>

#include <fmt/core.h>

#include "text/markup.hpp"
#include "translate/repeated_replies.hpp"
#include "words/check.hpp"

namespace pdftx::translate {
namespace {

using Trust = cache::ParagraphCache::Trust;

/// Ill-formed as markup, so the first release takes such an entry for none. A kind, a reason and any translation
/// follow, a line each.
constexpr std::string_view flaw_heading = "{flaw 1}\n";

std::string value_of(const Outcome& outcome) {
    std::string markup = outcome.translation ? text::to_markup(*outcome.translation) : "";
    if (!outcome.flaw) {
        return markup;
    }
    std::string reason = outcome.flaw->reason;
    std::ranges::replace(reason, '\n', ' ');
    return fmt::format("{}{}\n{}\n{}", flaw_heading, name_of(outcome.flaw->kind), reason, markup);
}

std::optional<Outcome> checked_outcome(std::string value, const Ticket& ticket) {
    Outcome outcome;
    if (value.starts_with(flaw_heading)) {
        std::istringstream lines(value.substr(flaw_heading.size()));
        std::string kind;
        std::string reason;
        value.clear();
        std::getline(std::getline(std::getline(lines, kind), reason), value);
        outcome.flaw = {words::kind_named(kind), value.empty(), reason};
        if (value.empty()) {
            return outcome;
        }
    }
    outcome.translation = text::from_markup(value);
    if (outcome.translation) {
        outcome.add(words::find_flaw(ticket.source, *outcome.translation, ticket.languages));
    }
    return outcome.translation ? std::optional(outcome) : std::nullopt;
}

}  // namespace

std::vector<std::optional<Outcome>> StoredAnswers::find(std::span<const Ticket* const> tickets) {
    std::vector<std::size_t> asked;
    std::vector<cache::ParagraphKey> keys;
    for (std::size_t index = 0; index < tickets.size(); ++index) {
        if (const std::scoped_lock lock(mutex_); !redo_ || redone_.contains(tickets[index]->key.digest)) {
            asked.push_back(index);
            keys.push_back(tickets[index]->key);
        }
    }
    std::vector<std::optional<Outcome>> found(tickets.size());
    const auto judge = [&](std::size_t key, const std::string& value) {
        const std::optional<Outcome>& outcome = found[asked[key]] = checked_outcome(value, *tickets[asked[key]]);
        return !outcome ? Trust::none : outcome->translation ? Trust::full : Trust::here_only;
    };
    (void)(use_ == Use::read_only ? cache_.peek(keys, judge) : cache_.find(keys, judge));

    RepeatedReplies repeats;
    for (const std::size_t index : asked) {
        if (found[index] && found[index]->translation) {
            repeats.add(tickets[index]->source, *found[index]->translation);
        }
    }
    for (std::optional<Outcome>& outcome : found) {
        if (outcome && outcome->translation && repeats.flaw_of(*outcome->translation)) {
            outcome.reset();
        }
    }
    return found;
}

void StoredAnswers::store(std::span<const std::pair<const Ticket*, const Outcome*>> answers) {
    std::vector<cache::Paragraph> paragraphs;
    for (const auto& [ticket, outcome] : answers) {
        if (!outcome->is_failure()) {
            paragraphs.push_back({ticket->key, value_of(*outcome), outcome->translation.has_value()});
        }
    }
    cache_.store(paragraphs);
    const std::scoped_lock lock(mutex_);
    for (const cache::Paragraph& paragraph : paragraphs) {
        if (redo_) {
            redone_.insert(paragraph.key.digest);
        }
        if (!paragraph.is_for_others) {
            rejections_.push_back(paragraph.key.digest);
        }
    }
}

std::vector<std::string> StoredAnswers::forget_rejections() {
    const std::scoped_lock lock(mutex_);
    cache_.forget(rejections_);
    return std::exchange(rejections_, {});
}

}  // namespace pdftx::translate
