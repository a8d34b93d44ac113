#include "translate/questions.hpp"

#include <deque>

#include "base/error.hpp"
#include "translate/old_question.hpp"

namespace pdftx::translate {
namespace {

std::vector<std::optional<Outcome>> find_all(StoredAnswers& stored, const std::deque<Ticket>& tickets) {
    std::vector<const Ticket*> pointers;
    for (const Ticket& ticket : tickets) {
        pointers.push_back(&ticket);
    }
    return stored.find(pointers);
}

}  // namespace

Questions::Questions(const services::Service& service, const text::Glossaries* glossaries, StoredAnswers& stored,
                     std::span<const text::Segment> segments, const text::LanguagePair& languages,
                     cache::Privacy privacy)
    : settled(segments.size()) {
    if (const auto objection = service.objection(languages.from, languages.to)) {
        throw FileError(*objection);
    }
    const Asking asking{service, glossaries, languages, privacy};
    std::vector<std::pair<std::size_t, OldQuestion>> changed;
    std::deque<Ticket> old_tickets;
    for (std::size_t index = 0; index < segments.size(); ++index) {
        const Question& question = all.emplace_back(asking, segments[index]);
        if (!question.needs_asking()) {
            settled[index] = Outcome{question.translation(question.segment())};
        } else if (OldQuestion old(asking, segments[index]); old.key().digest != question.key().digest) {
            old_tickets.push_back({old.key(), old.segment(), languages});
            changed.emplace_back(index, std::move(old));
        }
    }

    const std::vector<std::optional<Outcome>> old_answers = find_all(stored, old_tickets);
    std::vector<std::size_t> usable;
    std::deque<Ticket> new_tickets;
    for (std::size_t number = 0; number < changed.size(); ++number) {
        const auto& [index, old] = changed[number];
        const std::optional<Outcome>& answer = old_answers[number];
        if (!answer || !answer->translation) {
            continue;
        }
        if (text::Segment translation = old.translation(*answer->translation);
            keeps_what_it_must(segments[index], all[index], translation)) {
            settled[index] = Outcome{std::move(translation), answer->flaw};
            usable.push_back(number);
            new_tickets.push_back({all[index].key(), all[index].segment(), languages});
        }
    }
    // An answer in today's form, such as one that was redone, comes first.
    const std::vector<std::optional<Outcome>> new_answers = find_all(stored, new_tickets);
    for (std::size_t number = 0; number < usable.size(); ++number) {
        const auto& [index, old] = changed[usable[number]];
        if (new_answers[number]) {
            settled[index].reset();
        } else {
            old_keys[old.key().digest] = old.key().characters;
        }
    }
}

}  // namespace pdftx::translate
