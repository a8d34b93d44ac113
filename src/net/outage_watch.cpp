#include "net/outage_watch.hpp"

#include "base/error.hpp"

namespace pdftx::net {
namespace {

/// This many failures in a row are an outage, if they say so themselves or befall different requests.
constexpr int evidence_of_outage = 3;

/// A request that has failed in this many streaks, with others succeeding between, is itself the likely cause.
constexpr int streaks_to_suspect = 3;

}  // namespace

OutageWatch::Turn OutageWatch::await_turn(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    const auto place = queue_.emplace(queue_.end());
    const auto is_next = [&] { return place == queue_.begin() && !is_probing_; };
    while (is_down_ && !stop.stop_requested() && !(is_next() && clock_.now() >= next_probe_)) {
        const bool was_next = is_next();
        clock_.wait_until(changed_, lock, was_next ? next_probe_ : Time::max(), stop,
                          [&] { return !is_down_ || is_next() != was_next; });
    }
    queue_.erase(place);
    changed_.notify_all();
    if (stop.stop_requested()) {
        throw Stopped();
    }
    if (!is_down_) {
        return {nullptr, end_probe};
    }
    is_probing_ = true;
    ++probes_;
    return {this, end_probe};
}

void OutageWatch::end_probe(OutageWatch* watch) {
    const std::scoped_lock lock(watch->mutex_);
    watch->is_probing_ = false;
    watch->changed_.notify_all();
}

OutageWatch::Blame OutageWatch::failed(Record& record, const Verdict& verdict, const Spacing& spacing) {
    const std::scoped_lock lock(mutex_);
    const Time now = clock_.now();
    const bool is_new_to_streak = record.last_streak != streak_;
    record.last_streak = streak_;
    record.streaks += is_new_to_streak ? 1 : 0;
    const bool is_suspect = record.streaks >= streaks_to_suspect && verdict.contact != Contact::none;

    since_ = since_.value_or(now);
    if (!is_down_ && !is_suspect && (is_new_to_streak || verdict.unavailable)) {
        is_down_ = ++evidence_ >= evidence_of_outage;
    }
    if (is_down_) {
        next_probe_ = now + spacing(probes_, now - *since_);
        return Blame::outage;
    }
    return verdict.unavailable && !is_suspect ? Blame::unclear : Blame::request;
}

void OutageWatch::clear() {
    const std::scoped_lock lock(mutex_);
    ++streak_;
    since_.reset();
    evidence_ = probes_ = 0;
    is_down_ = false;
    changed_.notify_all();
}

Duration OutageWatch::trouble() const {
    const std::scoped_lock lock(mutex_);
    return since_ ? clock_.now() - *since_ : Duration::zero();
}

std::optional<Duration> OutageWatch::outage() const {
    const std::scoped_lock lock(mutex_);
    return is_down_ && since_ ? std::optional(clock_.now() - *since_) : std::nullopt;
}

}  // namespace pdftx::net
