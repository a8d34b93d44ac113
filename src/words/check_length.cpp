#include <array>

#include "words/check_parts.hpp"
#include "words/sentences.hpp"

namespace pdftx::words {
namespace {

/// A phrase may shrink to a word, and an abbreviation may be spelt out.
constexpr double least_telling_weight = 50;

/// In doubt a source has fewer sentences, and a reply more.
constexpr double source_sentence_weight = 20;
constexpr double reply_sentence_weight = 8;

/// These take about an eighth more letters than English does.
double wordiness(const text::Language& language) {
    constexpr auto wordy = std::to_array<std::string_view>(
        {"de", "el", "es", "fi", "fr", "hu", "id", "it", "ms", "nl", "pl", "pt", "ro", "ru", "tl", "uk"});
    return std::ranges::binary_search(wordy, language.base()) ? 1.12 : 1;
}

}  // namespace

std::optional<Flaw> check_length(const Prose& source, const Prose& reply, const text::LanguagePair& languages) {
    const double expected = source.weight * wordiness(languages.to) / wordiness(languages.from);
    if (reply.weight > expected * 1.8 + least_telling_weight) {
        return Flaw{Flaw::Kind::added_text, false, "the reply is far longer than its source"};
    }
    if (source.weight < least_telling_weight || reply.weight >= expected * 0.76) {
        return std::nullopt;
    }
    const double share = reply.weight / expected;
    // Thai and Lao mark no end of a sentence.
    const bool marks_sentences = languages.to.base() != "th" && languages.to.base() != "lo";
    const bool lacks_sentences =
        marks_sentences && std::max<std::size_t>(sentence_starts(reply, reply_sentence_weight).size(), 1) <
                               sentence_starts(source, source_sentence_weight).size();
    if (lacks_sentences) {
        return Flaw{Flaw::Kind::dropped_text, share < 0.42, "the reply has fewer sentences than its source"};
    }
    if (share < 0.52) {
        return Flaw{Flaw::Kind::dropped_text, share < 0.25 && source.weight >= 2 * least_telling_weight,
                    "the reply is far shorter than its source"};
    }
    return std::nullopt;
}

}  // namespace pdftx::words
