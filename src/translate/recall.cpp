#include "translate/recall.hpp"

#include <deque>

namespace pdftx::translate {

Result Recall::find(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                    cache::Privacy privacy) {
    Questions questions(service_, glossaries_, stored_, segments, languages, privacy);
    std::deque<Ticket> tickets;
    std::vector<const Ticket*> all;
    Result result;
    for (const Question& question : questions.all) {
        all.push_back(&tickets.emplace_back(Ticket{question.key(), question.segment(), languages}));
        result.inputs.paragraph_keys.push_back(question.key().digest);
    }
    std::vector<std::optional<Outcome>> found = stored_.find(all);
    for (std::size_t index = 0; index < segments.size(); ++index) {
        Outcome outcome = found[index].value_or(Outcome{.reason = "no cache holds it"});
        if (outcome.translation) {
            outcome.translation = questions.all[index].translation(*outcome.translation);
        }
        result.add(questions.settled[index].value_or(outcome));
    }
    return result;
}

}  // namespace pdftx::translate
