// A service is shown language, and nothing else.
#pragma once

#include "text/glossary.hpp"
#include "words/hiding.hpp"

namespace pdftx::words {

/// Glossary terms come first, then labels, then what is kept as it is. A term that the service can be told stays in
/// view, unless it must not change.
Hiding hide_all_but_language(const text::Segment& source, const text::LanguagePair& languages,
                             std::span<const text::Glossary::Match> terms = {}, bool service_takes_terms = false);

/// What is hidden whatever the languages and the glossary are.
Hiding hide_kept_text(const text::Segment& source);

/// Hiding a term that must stay as it is is safer than any instruction.
inline bool is_hidden(const text::Term& term, bool service_takes_terms) {
    return !service_takes_terms || term.source == term.target;
}

}  // namespace pdftx::words
