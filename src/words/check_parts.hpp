// The checks that find_flaw runs, one a file. Each reply has tidy spaces, unless it is called raw.
#pragma once

#include <optional>

#include "text/language.hpp"
#include "words/flaw.hpp"
#include "words/prose.hpp"

namespace pdftx::words {

std::optional<Flaw> check_markup(const text::Segment& source, const text::Segment& reply);

/// Mojibake, controls and bidi overrides.
std::optional<Flaw> check_characters(const text::Segment& source, const text::Segment& raw_reply,
                                     const text::Language& target);

/// An echo, the wrong script, or a message of the service's own.
std::optional<Flaw> check_language(const Prose& source, const Prose& reply, const text::LanguagePair& languages);

std::optional<Flaw> check_repetition(const Prose& source, const Prose& reply);

/// Dropped sentences, or far more text than the source has.
std::optional<Flaw> check_length(const Prose& source, const Prose& reply, const text::LanguagePair& languages);

/// A preamble or a closing note of the service's own.
std::optional<Flaw> check_notes(const Prose& source, const Prose& reply, const text::Segment& raw_reply);

std::optional<Flaw> check_numbers(const Prose& source, const Prose& reply, const text::LanguagePair& languages);

}  // namespace pdftx::words
