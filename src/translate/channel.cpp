#include "translate/channel.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "translate/packing.hpp"

namespace pdftx::translate {
namespace {

using net::Action;

/// After this many single segments are refused with no success between, the fault may not be theirs.
constexpr int suspicious_refusals = 5;

}  // namespace

services::Reply Channel::send(const services::Batch& batch, const Bill& bill) {
    services::Reply reply = exchange(batch, bill);
    const Action action = reply.verdict.action;
    if (action == Action::accept) {
        refusals_in_a_row_ = 0;
        for (std::size_t index = 0; index < batch.segments.size(); ++index) {
            lesson_.learn(batch.segments[index], reply.translations[index]);
        }
    } else if (action != Action::fail_whole && batch.segments.size() == 1 &&
               ++refusals_in_a_row_ >= suspicious_refusals) {
        stop_if_all_is_refused(batch.languages);
    }
    return reply;
}

services::Limits Channel::limits() const {
    return size_.applied_to(service_.capped_limits());
}

services::Limits Channel::usual_limits() const {
    services::Limits stated = service_.capped_limits();
    stated.grown_characters = 0;
    return size_.applied_to(stated);
}

/// Under a rate limit only the number of requests counts.
std::size_t Channel::spread() const {
    const net::GateStatus gate = retrier_.gate().status();
    return size_.is_instant() || gate.requests_per_second ? 1 : gate.in_use + gate.free;
}

services::Reply Channel::exchange(const services::Batch& batch, const Bill& bill) {
    services::Reply reply;
    const net::Clock& clock = retrier_.gate().clock();
    const auto attempt = [&] {
        net::Duration took{};
        budget_.spend(bill.price(), stop_waiting_, [&] {
            const net::Time start = clock.now();
            reply = service_.send(batch, abort_);
            took = clock.now() - start;
            const Counts used{.requests = reply.verdict.contact == net::Contact::none ? 0U : 1U,
                              .characters = reply.characters,
                              .input_tokens = reply.input_tokens,
                              .output_tokens = reply.output_tokens};
            bill.charge(used);
            return used;
        });
        learn_from(batch, took, reply.verdict);
        return reply.verdict;
    };
    reply.verdict = retrier_.run(attempt, stop_waiting_);
    if (reply.verdict.action == Action::accept && reply.translations.size() != batch.segments.size()) {
        reply.verdict = {.action = Action::fail, .reason = "the service returned the wrong number of translations"};
    }
    return reply;
}

/// A request that has grown is not retried as it is: it could time out, and be billed, again and again.
void Channel::learn_from(const services::Batch& batch, net::Duration took, net::Verdict& verdict) {
    const services::Limits stated = service_.limits();
    std::size_t total = 0;
    std::size_t longest = 0;
    for (const text::Segment& segment : batch.segments) {
        const std::size_t size = packed_size(segment, stated);
        total += size;
        longest = std::max(longest, size);
    }
    const std::size_t usual = service_.capped_limits().characters;
    const std::size_t count = batch.segments.size();
    if (verdict.action == Action::accept) {
        size_.note_answer(total, usual, took);
    } else if (verdict.action == Action::retry && count > 1 && size_.note_failure(total, usual, took, verdict)) {
        verdict.action = Action::split;
    } else if (verdict.action == Action::split && count > 1 && count <= stated.segments &&
               longest <= stated.segment_characters) {
        size_.note_refusal(total);
    }
}

/// A harmless word tells a service that refuses everything from a document full of refused paragraphs.
void Channel::stop_if_all_is_refused(const text::LanguagePair& languages) {
    refusals_in_a_row_ = 0;
    text::Segment harmless;
    harmless.append_text("OK");
    Bill bill;
    bill.add(nullptr, service_.price(harmless));
    const net::Verdict verdict = exchange({.segments = {harmless}, .languages = languages}, bill).verdict;
    if (verdict.action == Action::fail || verdict.action == Action::split) {
        throw RunError("every text is refused: " + verdict.reason);
    }
}

}  // namespace pdftx::translate
