#include "translate/channel.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "translate/packing.hpp"

namespace pdftx::translate {
namespace {

using net::Action;

/// After this many single segments are refused with no success between, the fault may not be theirs.
constexpr int suspicious_refusals = 5;

/// Refusals never teach a batch size below this, in characters.
constexpr std::size_t least_learnt_size = 500;

}  // namespace

services::Reply Channel::send(const services::Batch& batch, Spending* spending) {
    services::Reply reply = exchange(batch, spending);
    const Action action = reply.verdict.action;
    if (action == Action::accept) {
        refusals_in_a_row_ = 0;
        for (std::size_t index = 0; index < batch.segments.size(); ++index) {
            lesson_.learn(batch.segments[index], reply.translations[index]);
        }
    } else if (action == Action::split && batch.segments.size() > 1) {
        learn_size_limit(batch);
    } else if (action != Action::fail_whole && batch.segments.size() == 1 &&
               ++refusals_in_a_row_ >= suspicious_refusals) {
        stop_if_all_is_refused(batch.languages);
    }
    return reply;
}

services::Limits Channel::limits() const {
    services::Limits limits = service_.capped_limits();
    limits.characters = std::min(limits.characters, most_characters_.load());
    return limits;
}

services::Reply Channel::exchange(const services::Batch& batch, Spending* spending) {
    services::Reply reply;
    std::uint64_t price = 0;
    for (const text::Segment& segment : batch.segments) {
        price += service_.price(segment);
    }
    const auto attempt = [&] {
        budget_.spend(
            price, stop_waiting_,
            [&] {
                reply = service_.send(batch, abort_);
                return Counts{.requests = reply.verdict.contact == net::Contact::none ? 0U : 1U,
                              .characters = reply.characters,
                              .input_tokens = reply.input_tokens,
                              .output_tokens = reply.output_tokens};
            },
            spending);
        return reply.verdict;
    };
    reply.verdict = retrier_.run(attempt, stop_waiting_);
    if (reply.verdict.action == Action::accept && reply.translations.size() != batch.segments.size()) {
        reply.verdict = {.action = Action::fail, .reason = "the service returned the wrong number of translations"};
    }
    return reply;
}

void Channel::learn_size_limit(const services::Batch& refused) {
    const services::Limits stated = service_.limits();
    std::size_t total = 0;
    std::size_t longest = 0;
    for (const text::Segment& segment : refused.segments) {
        const std::size_t size = packed_size(segment, stated);
        total += size;
        longest = std::max(longest, size);
    }
    const bool is_explained = refused.segments.size() > stated.segments || longest > stated.segment_characters;
    const std::size_t lower = std::max(total / 2, least_learnt_size);
    std::size_t current = most_characters_;
    while (!is_explained && lower < current && !most_characters_.compare_exchange_weak(current, lower)) {
    }
}

/// A harmless word tells a service that refuses everything from a document full of refused paragraphs.
void Channel::stop_if_all_is_refused(const text::LanguagePair& languages) {
    refusals_in_a_row_ = 0;
    text::Segment harmless;
    harmless.append_text("OK");
    const net::Verdict verdict = exchange({.segments = {harmless}, .languages = languages}).verdict;
    if (verdict.action == Action::fail || verdict.action == Action::split) {
        throw RunError("every text is refused: " + verdict.reason);
    }
}

}  // namespace pdftx::translate
