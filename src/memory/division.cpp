#include "memory/division.hpp"

#include "text/edit.hpp"
#include "translate/assembly.hpp"
#include "translate/sentences.hpp"
#include "words/check.hpp"

namespace pdftx::memory {

using text::Segment;
using translate::Outcome;

Division::Parts Division::divide(const Memory& memory, const Paragraph& paragraph) {
    if (memory.empty()) {
        return {};
    }
    if (auto whole = memory.translation_of(paragraph.segment, paragraph)) {
        return {{paragraph.segment, Outcome{std::move(whole)}}};
    }
    const std::vector<Segment> sentences = sentences_of(paragraph.segment);
    Parts parts;
    for (std::size_t begin = 0; begin < sentences.size(); begin = parts.back().end) {
        std::optional<Segment> found;
        std::size_t end = std::min(begin + most_sentences_in_a_row, sentences.size());
        while (end > begin && !(found = memory.translation_of(joined(sentences, begin, end), paragraph))) {
            --end;
        }
        if (found) {
            parts.push_back({joined(sentences, begin, end), Outcome{std::move(found)}, begin, end});
        } else if (parts.empty() || parts.back().known) {
            parts.push_back({sentences[begin], {}, begin, begin + 1});
        } else {
            parts.back().source = joined(sentences, parts.back().begin, ++parts.back().end);
        }
    }
    return parts.size() > 1 ? parts : Parts();
}

/// Only a translation with a sentence for each of its source's can be taken apart.
void Division::fill_from(const Segment& translation, const text::LanguagePair& languages, Parts& parts) {
    const std::vector<Segment> sentences = translate::cut_into_sentences(translation, languages.to, 3);
    for (Part& part : sentences.size() == parts.back().end ? parts : std::span<Part>()) {
        const Segment own = text::with_tidy_spaces(joined(sentences, part.begin, part.end));
        const auto flaw = words::find_flaw(text::with_tidy_spaces(part.source), own, languages);
        if (!part.known && (!flaw || !flaw->is_certain)) {
            part.known = {own, flaw};
        }
    }
}

Division::Division(const Memory& memory, const std::vector<Paragraph>& paragraphs, translate::Recall* recall,
                   const text::LanguagePair& languages, cache::Privacy privacy) {
    std::vector<std::size_t> divided;
    std::vector<Segment> wholes;
    for (const Paragraph& paragraph : paragraphs) {
        if (parts_.emplace_back(divide(memory, paragraph)).size() > 1) {
            divided.push_back(parts_.size() - 1);
            wholes.push_back(paragraph.segment);
        }
    }
    if (recall != nullptr && !wholes.empty()) {
        translate::Result stored = recall->find(wholes, languages, privacy);
        for (std::size_t index = 0; index < divided.size(); ++index) {
            if (const std::optional<Segment>& translation = stored.translations[index]) {
                fill_from(*translation, languages, parts_[divided[index]]);
            }
        }
        recalled_keys_ = std::move(stored.inputs.paragraph_keys);
    }
    if (std::ranges::all_of(parts_, &Parts::empty)) {
        return;
    }
    std::vector<Segment>& open = open_.emplace();
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (parts_[index].empty()) {
            open.push_back(paragraphs[index].segment);
        }
        for (const Part& part : parts_[index]) {
            if (!part.known) {
                open.push_back(text::with_tidy_spaces(part.source));
            }
        }
    }
}

bool Division::is_approved(std::size_t paragraph) const {
    return !parts_[paragraph].empty();
}

translate::Result Division::complete(translate::Result result) const {
    std::vector<Outcome> answers = result.outcomes();
    translate::Result whole{.inputs = std::move(result.inputs)};
    whole.inputs.paragraph_keys.insert(whole.inputs.paragraph_keys.end(), recalled_keys_.begin(), recalled_keys_.end());
    auto answer = answers.begin();
    for (const Parts& parts : parts_) {
        const auto outcome_of = [&](const Part& part) -> Outcome {
            return part.known ? Outcome(*part.known) : std::move(*answer++);
        };
        if (parts.size() <= 1) {
            whole.add(outcome_of(parts.empty() ? Part() : parts.front()));
            continue;
        }
        std::vector<Segment> sources;
        std::ranges::transform(parts, std::back_inserter(sources), &Part::source);
        translate::Assembly assembly(sources, [&whole](Outcome outcome) { whole.add(std::move(outcome)); });
        for (std::size_t index = 0; index < parts.size(); ++index) {
            Outcome outcome = outcome_of(parts[index]);
            // An approved sentence is printed even if its neighbour has to stay as it was.
            if (!outcome.translation && outcome.flaw) {
                outcome = {parts[index].source,
                           words::Flaw{outcome.flaw->kind, false,
                                       "a sentence was left untranslated: " + outcome.flaw->reason}};
            }
            assembly.add(index, std::move(outcome));
        }
    }
    return whole;
}

}  // namespace pdftx::memory
