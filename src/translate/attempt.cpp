#include "translate/attempt.hpp"

#include <algorithm>
#include <memory>

#include "text/edit.hpp"
#include "translate/assembly.hpp"
#include "translate/sentences.hpp"
#include "words/check.hpp"

namespace pdftx::translate {
namespace {

using text::Segment;
using words::Flaw;
using Attempts = std::vector<Attempt>;

/// Hiding one number may make the service change another.
constexpr int most_times_numbers_hidden = 2;

/// In bytes. A shorter sentence says too little to be asked for again without its neighbour.
constexpr std::size_t shortest_alone = 32;

Outcome outcome_of(const Segment& reply, const std::optional<Flaw>& flaw) {
    Outcome outcome{text::with_tidy_spaces(reply)};
    outcome.add(flaw);
    return outcome;
}

/// What comes of further attempts is checked as a whole. If it is no better, a reply that was only doubtful stands.
void check_what_follows(Attempt& attempt, const Outcome& so_far, const text::LanguagePair& languages) {
    attempt.report = [source = attempt.source, report = attempt.report, so_far, languages](Outcome outcome) {
        if (outcome.translation) {
            outcome.add(words::find_flaw(source, *outcome.translation, languages));
        }
        report(!outcome.translation && so_far.translation ? Outcome(so_far) : std::move(outcome));
    };
}

/// The same attempt with another text, whose translation `restore` turns into that of the first.
Attempts reworded(Attempt attempt, const Segment& source, std::function<Segment(const Segment&)> restore) {
    attempt.source = source;
    attempt.report = [report = attempt.report, restore = std::move(restore)](Outcome outcome) {
        if (outcome.translation) {
            outcome.translation = restore(*outcome.translation);
        }
        report(std::move(outcome));
    };
    if (text::count_letters(source) == 0) {
        attempt.report({source});
        return {};
    }
    return {attempt};
}

/// Nothing if every way has been tried. Hiding a number comes last, since the words around it may depend on it.
std::optional<Attempts> in_other_words(Attempt attempt, const Segment& reply, const Flaw& flaw,
                                       const text::LanguagePair& languages) {
    if (!attempt.has_other_ending) {
        attempt.has_other_ending = true;
        return reworded(attempt, with_other_ending(attempt.source),
                        [source = attempt.source](const Segment& other) { return with_ending_of(source, other); });
    }
    if (flaw.kind != Flaw::Kind::number || attempt.times_numbers_hidden == most_times_numbers_hidden) {
        return std::nullopt;
    }
    const auto numbers = words::doubtful_numbers(attempt.source, reply, languages);
    if (numbers.empty()) {
        return std::nullopt;
    }
    ++attempt.times_numbers_hidden;
    const text::Protection hidden(attempt.source, numbers);
    return reworded(attempt, hidden.segment(),
                    [hidden](const Segment& translation) { return hidden.restore(translation).value(); });
}

/// A wrong number or a loop spoils one sentence. Where the reply has a sentence for each, the sound ones are kept.
Attempts sentence_by_sentence(const Attempt& whole, const std::vector<Segment>& sentences, const Segment& reply,
                              const Flaw& flaw, const text::LanguagePair& languages) {
    Attempts parts = attempts_for_parts(whole, sentences);
    const bool is_local = flaw.kind == Flaw::Kind::number || flaw.kind == Flaw::Kind::loop;
    const std::vector<Segment> replies =
        is_local ? cut_into_sentences(reply, languages.to, shortest_alone) : std::vector<Segment>();
    if (replies.size() != sentences.size() || parts.size() != sentences.size()) {
        return parts;
    }
    std::vector<std::optional<Flaw>> flaws;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        flaws.push_back(words::find_flaw(parts[index].source, replies[index], languages));
    }
    if (std::ranges::count(flaws, std::optional<Flaw>()) == std::ssize(flaws)) {
        return parts;
    }
    Attempts next;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        if (flaws[index]) {
            std::ranges::move(next_attempts(parts[index], replies[index], *flaws[index], languages, false),
                              std::back_inserter(next));
        } else {
            parts[index].report(outcome_of(replies[index], {}));
        }
    }
    return next;
}

/// Nothing if no spelling with less markup differs from this one.
std::optional<Spelling> plainer_spelling(const Attempt& attempt, const Segment& reply) {
    const std::vector<int> placeholders = text::placeholders_of(attempt.source);
    const bool lost_placeholders = !reply.pieces.empty() && text::placeholders_of(reply) != placeholders;
    if (attempt.spelling == Spelling::markup && text::has_styles(attempt.source) && !lost_placeholders) {
        return Spelling::without_styles;
    }
    if (placeholders.empty() || attempt.spelling == Spelling::other_plain) {
        return std::nullopt;
    }
    return attempt.spelling == Spelling::plain ? Spelling::other_plain : Spelling::plain;
}

Attempts in_fragments(Attempt whole, const std::vector<Segment>& fragments) {
    whole.is_fragment = true;
    whole.report = [report = whole.report](Outcome outcome) {
        if (outcome.translation) {
            outcome.add(Flaw{Flaw::Kind::fragments, false,
                             "it was translated in pieces, since the service lost its formulas, names or numbers"});
        }
        report(std::move(outcome));
    };
    return attempts_for_parts(whole, fragments);
}

}  // namespace

Attempts attempts_for_parts(const Attempt& whole, const std::vector<Segment>& parts) {
    const auto assembly = std::make_shared<Assembly>(parts, whole.report);
    Attempts attempts;
    Attempt part = whole;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        part.source = text::with_tidy_spaces(parts[index]);
        part.report = [assembly, index](Outcome outcome) { assembly->add(index, std::move(outcome)); };
        if (text::count_letters(part.source) == 0) {
            part.report({part.source});
        } else {
            attempts.push_back(part);
        }
    }
    return attempts;
}

Attempts next_attempts(Attempt attempt, const Segment& reply, const Flaw& flaw, const text::LanguagePair& languages,
                       bool may_go_alone) {
    const Outcome so_far = outcome_of(reply, flaw);
    const auto give_up = [report = attempt.report, &so_far] {
        report(so_far);
        return Attempts();
    };
    if (attempt.is_fragment) {
        return give_up();
    }
    check_what_follows(attempt, so_far, languages);
    attempt.goes_alone = may_go_alone && attempt.is_first;
    attempt.is_first = false;
    if (attempt.goes_alone) {
        return {attempt};
    }

    const bool is_about_markup = flaw.kind == Flaw::Kind::markup;
    const std::optional<Spelling> plainer = is_about_markup ? plainer_spelling(attempt, reply) : std::nullopt;
    attempt.spelling = plainer.value_or(attempt.spelling);
    if (plainer == Spelling::without_styles) {
        return {attempt};
    }
    if (const std::vector<Segment> sentences = cut_into_sentences(attempt.source, languages.from, shortest_alone);
        sentences.size() > 1) {
        return sentence_by_sentence(attempt, sentences, reply, flaw, languages);
    }
    if (plainer) {
        return {attempt};
    }
    if (const std::vector<Segment> fragments = text::cut_at_placeholders(attempt.source);
        is_about_markup && fragments.size() > 1) {
        return in_fragments(attempt, fragments);
    }
    std::optional<Attempts> reworded = in_other_words(attempt, reply, flaw, languages);
    return reworded ? std::move(*reworded) : give_up();
}

}  // namespace pdftx::translate
