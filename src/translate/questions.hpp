// One document's segments, as the translator and the dry run both begin with them.
#pragma once

#include <map>

#include "translate/stored_answers.hpp"

namespace pdftx::translate {

struct Questions {
    /// Throws FileError if the service lacks the pair of languages.
    Questions(const services::Service& service, const text::Glossaries* glossaries, StoredAnswers& stored,
              std::span<const text::Segment> segments, const text::LanguagePair& languages, cache::Privacy privacy);

    std::vector<Question> all;  ///< One a segment.

    /// By segment: those that need no asking, or that the first release stored in another form.
    std::vector<std::optional<Outcome>> settled;

    std::map<std::string, std::size_t> old_keys;  ///< Of the latter, each with its characters.
};

}  // namespace pdftx::translate
