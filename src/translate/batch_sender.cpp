#include "translate/batch_sender.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "text/edit.hpp"
#include "translate/packing.hpp"
#include "translate/sentences.hpp"
#include "words/check.hpp"

namespace pdftx::translate {
namespace {

using net::Action;
using text::Segment;
using words::Flaw;

/// While nearly all replies are bad, this many paragraphs at a time show whether asking again helps.
constexpr std::size_t sample_size = 8;

const Segment& source_of(const Attempt& attempt) {
    return attempt.source;
}

std::optional<words::PlainSpelling> plain_form_of(const Attempt& attempt) {
    const bool keeps_placeholders = attempt.spelling == Spelling::without_styles;
    const bool has_more =
        text::has_styles(attempt.source) || (!keeps_placeholders && !text::placeholders_of(attempt.source).empty());
    if (attempt.spelling == Spelling::markup || !has_more) {
        return std::nullopt;
    }
    return words::PlainSpelling(attempt.source, keeps_placeholders, attempt.spelling == Spelling::other_plain ? 1 : 0);
}

/// A service that has dropped all styles has in effect been sent none.
std::optional<words::PlainSpelling::Reading> read(const Segment& source,
                                                  const std::optional<words::PlainSpelling>& plain,
                                                  const std::optional<Segment>& reply) {
    if (!reply || plain) {
        return reply ? plain->read(*reply) : std::nullopt;
    }
    if (text::has_styles(source) && !text::has_styles(*reply)) {
        return words::PlainSpelling(source, true).read(*reply).value_or(words::PlainSpelling::Reading{*reply, true});
    }
    return words::PlainSpelling::Reading{*reply};
}

}  // namespace

BatchSender::BatchSender(Channel& channel, text::LanguagePair languages, Context context,
                         const text::Glossaries* glossaries)
    : channel_(channel), languages_(std::move(languages)), context_(std::move(context)), glossaries_(glossaries) {}

void BatchSender::run(const std::function<void()>& after_reply) {
    while (!groups_.empty() || !loose_.empty()) {
        channel_.watch().throw_if_hopeless();
        if (Group group = next_group(); !group.empty()) {
            send(std::move(group));
        }
        after_reply();
    }
    channel_.watch().throw_if_hopeless();
}

BatchSender::Group BatchSender::next_group() {
    if (!groups_.empty()) {
        Group group = std::move(groups_.front());
        groups_.pop_front();
        return group;
    }
    cut_for_plain_engine();
    if (loose_.empty()) {
        return {};
    }
    services::Limits limits = channel_.limits();
    limits.segments = channel_.watch().is_suspect() ? std::min(limits.segments, sample_size) : limits.segments;
    const std::size_t count = loose_.front().goes_alone ? 1 : count_fitting(loose_, limits, source_of);
    Group group;
    for (std::size_t taken = 0; taken < count && (taken == 0 || !loose_.front().goes_alone); ++taken) {
        Attempt attempt = std::move(loose_.front());
        loose_.pop_front();
        const bool too_long = packed_size(attempt.source, limits) > limits.segment_characters;
        if (auto halves = too_long ? text::cut_in_two(attempt.source) : std::vector<Segment>{}; !halves.empty()) {
            std::ranges::move(attempts_for_parts(attempt, halves), std::back_inserter(loose_));
        } else {
            group.push_back(std::move(attempt));
        }
    }
    return group;
}

/// An engine without markup reads a sentence at a time, and drops one where it misses the end of the last. Sent
/// apart, none is lost, and a fault costs one sentence again.
void BatchSender::cut_for_plain_engine() {
    if (channel_.service().reads_context() || channel_.lesson().best_spelling() < Spelling::plain) {
        return;
    }
    for (Attempt& attempt : std::exchange(loose_, {})) {
        if (attempt.spelling >= Spelling::plain) {
            loose_.push_back(std::move(attempt));
            continue;
        }
        attempt.spelling = Spelling::plain;
        std::ranges::move(attempts_for_parts(attempt, cut_into_sentences(attempt.source, languages_.from)),
                          std::back_inserter(loose_));
    }
}

void BatchSender::send(Group group) {
    services::Batch batch{.languages = languages_, .title = context_.title};
    // A model may have translated it along with the paragraph, so a second try goes without.
    batch.previous = std::exchange(context_.previous, "");
    std::vector<Plain> plain_forms;
    Bill bill;
    const Spelling best = channel_.lesson().best_spelling();
    for (Attempt& attempt : group) {
        attempt.spelling = std::max(attempt.spelling, best);
        const Plain& plain = plain_forms.emplace_back(plain_form_of(attempt));
        batch.segments.push_back(plain ? plain->segment() : attempt.source);
        bill.add(attempt.spending, channel_.service().price(batch.segments.back()));
    }
    batch.terms = terms_to_tell(channel_.service(), glossaries_, languages_.to, batch.segments);
    const services::Limits limits_before = channel_.limits();
    services::Reply reply;
    try {
        reply = channel_.send(batch, bill);
    } catch (const OverBudget&) {
        if (group.size() == 1) {
            throw;
        }
        send_what_is_affordable_first(std::move(group));
        return;
    }
    const Action action = reply.verdict.action;

    if (action == Action::accept) {
        for (std::size_t index = 0; index < group.size(); ++index) {
            // The rewordings of one paragraph may rightly get one reply.
            if (group[index].is_first && reply.translations[index]) {
                channel_.watch().see(batch.segments[index], *reply.translations[index]);
            }
        }
        // From the last, since what must be asked for again goes to the front.
        for (std::size_t index = group.size(); index-- > 0;) {
            judge(std::move(group[index]), plain_forms[index], reply.translations[index], group.size() == 1);
        }
    } else if (action == Action::split && channel_.limits() != limits_before) {
        add_first(std::move(group));
    } else if (action == Action::fail && channel_.service().reads_context() &&
               !(batch.title + batch.previous).empty()) {
        // It may be the context that a filter refuses.
        context_ = {};
        groups_.push_front(std::move(group));
    } else if (action == Action::fail_whole &&
               std::ranges::count(group, group[0].document, &Attempt::document) < std::ssize(group)) {
        send_each_document_alone(group);
    } else if (action != Action::fail_whole && group.size() > 1) {
        const auto middle = group.begin() + std::ssize(group) / 2;
        groups_.emplace_front(middle, group.end());
        groups_.emplace_front(group.begin(), middle);
    } else if (auto halves = action == Action::split ? text::cut_in_two(group[0].source) : std::vector<Segment>{};
               !halves.empty()) {
        add_first(attempts_for_parts(group[0], halves));
    } else {
        for (const Attempt& attempt : group) {
            attempt.report({.reason = reply.verdict.reason, .is_refusal = action != Action::fail_whole});
        }
    }
}

/// Otherwise a budget smaller than one batch would buy nothing, night after night.
void BatchSender::send_what_is_affordable_first(Group group) {
    const services::Limits affordable{.segments = group.size() - 1, .characters = channel_.budget().left()};
    const auto end = group.begin() + static_cast<std::ptrdiff_t>(count_fitting(group, affordable, source_of));
    groups_.emplace_front(end, group.end());
    groups_.emplace_front(group.begin(), end);
}

/// Not by halves, since each half that holds the culprit would sit out all the retries again.
void BatchSender::send_each_document_alone(const Group& group) {
    std::map<std::size_t, Group> by_document;
    for (const Attempt& attempt : group) {
        by_document[attempt.document].push_back(attempt);
    }
    for (auto& [document, own] : by_document | std::views::reverse) {
        groups_.push_front(std::move(own));
    }
}

void BatchSender::judge(Attempt attempt, const Plain& plain, const std::optional<Segment>& reply, bool was_alone) {
    ReplyWatch& watch = channel_.watch();
    const auto reading = read(attempt.source, plain, reply);
    const Segment translation = reading ? reading->translation : Segment();
    std::optional<Flaw> flaw = reply ? watch.repetition_in(*reply) : std::nullopt;
    if (!flaw) {
        flaw = reading ? words::find_flaw(attempt.source, translation, languages_, attempt.is_fragment)
                       : Flaw{Flaw::Kind::markup, true, "the service damaged the markup"};
    }
    const bool counts = attempt.is_first && watch.tells_of_the_service(languages_.from.tag(), flaw);
    if (counts) {
        watch.count_first(attempt.source, reply.value_or(Segment()), flaw, attempt.is_private);
    }
    if (!flaw) {
        Outcome outcome{text::with_tidy_spaces(translation)};
        if (reading->lacks_styles) {
            outcome.add(Flaw{Flaw::Kind::styles_lost, false,
                             "some bold, italic or linked words could not be found in the translation"});
        }
        attempt.report(std::move(outcome));
        return;
    }
    if (counts) {
        attempt.report = [&watch, report = attempt.report](Outcome outcome) {
            if (!outcome.is_failure()) {
                watch.count_second_try(outcome.flaw);
            }
            report(std::move(outcome));
        };
    }
    add_first(next_attempts(std::move(attempt), translation, *flaw, languages_,
                            !was_alone && channel_.service().reads_context()));
}

/// A paragraph is seen through before the next is asked for again, so a hopeless service shows early.
void BatchSender::add_first(std::vector<Attempt> attempts) {
    loose_.insert(loose_.begin(), std::make_move_iterator(attempts.begin()), std::make_move_iterator(attempts.end()));
}

}  // namespace pdftx::translate
