// Nothing reaches a page or a cache without passing here.
#pragma once

#include <optional>

#include "text/language.hpp"
#include "text/protection.hpp"
#include "words/flaw.hpp"

namespace pdftx::words {

/// The worst flaw of a reply, which may still have its line breaks. A reply that passes also passes once its spaces are
/// tidied, as a cache holds it. A fragment of a sentence may rightly translate to nothing. Thread-safe.
std::optional<Flaw> find_flaw(const text::Segment& source, const text::Segment& reply,
                              const text::LanguagePair& languages, bool is_fragment = false);

/// The source's numbers that the reply lacks or may have changed, in order and each with the words that make up its
/// value, so that they can be hidden. Each replacement's text is what the target should show in its place.
std::vector<text::Protection::Replacement> doubtful_numbers(const text::Segment& source, const text::Segment& reply,
                                                            const text::LanguagePair& languages);

}  // namespace pdftx::words
