#include "translate/reply_watch.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "base/unicode.hpp"
#include "text/edit.hpp"

namespace pdftx::translate {
namespace {

using Kind = words::Flaw::Kind;

constexpr double nearly_all = 0.8;
constexpr std::size_t fewest_good = 5;
constexpr std::size_t fewest_bad = 30;
constexpr std::size_t fewest_unmended = 8;
constexpr std::size_t most_excused = 1000;

/// In characters.
constexpr std::size_t longest_quote = 80;

/// A list of names may rightly come back as it went, so a doubtful echo says nothing about the service.
bool says_nothing(const std::optional<words::Flaw>& flaw) {
    return flaw && flaw->kind == Kind::echo && !flaw->is_certain;
}

bool is_bad(const std::optional<words::Flaw>& flaw) {
    return flaw && flaw->kind != Kind::styles_lost && flaw->kind != Kind::fragments;
}

std::string quoted(const text::Segment& segment) {
    const std::u32string text = to_utf32(text::with_tidy_spaces(segment).plain_text());
    return '"' + to_utf8(text.substr(0, longest_quote)) + (text.size() > longest_quote ? "…\"" : "\"");
}

}  // namespace

void ReplyWatch::Tally::add(bool is_bad) {
    are_bad.push_back(is_bad);
    bad += is_bad ? 1 : 0;
    if (are_bad.size() > most) {
        bad -= are_bad.front() ? 1 : 0;
        are_bad.pop_front();
    }
}

bool ReplyWatch::Tally::is_nearly_all_bad(std::size_t fewest) const {
    return bad >= fewest && static_cast<double>(bad) >= nearly_all * static_cast<double>(are_bad.size());
}

void ReplyWatch::see(const text::Segment& source, const text::Segment& reply) {
    const std::scoped_lock lock(mutex_);
    repeats_.add(source, reply);
}

std::optional<words::Flaw> ReplyWatch::repetition_in(const text::Segment& reply) const {
    const std::scoped_lock lock(mutex_);
    return repeats_.flaw_of(reply);
}

std::set<std::string> ReplyWatch::repeated_replies() const {
    const std::scoped_lock lock(mutex_);
    return repeats_.found();
}

bool ReplyWatch::tells_of_the_service(const std::string& source_language, const std::optional<words::Flaw>& flaw) {
    const std::scoped_lock lock(mutex_);
    good_by_language_[source_language] += flaw ? 0 : 1;
    const auto serves_another = [&](const auto& entry) { return entry.first != source_language && entry.second > 0; };
    const bool is_echo = flaw && flaw->kind == Kind::echo;
    const bool is_excused =
        is_echo && excused_ < most_excused && std::ranges::any_of(good_by_language_, serves_another);
    if (is_echo || !flaw) {
        doubted_language_ = is_echo && !is_excused && good_by_language_[source_language] == 0 ? source_language : "";
    }
    excused_ += is_excused ? 1 : 0;
    return !is_excused;
}

std::string ReplyWatch::doubted_language() const {
    const std::scoped_lock lock(mutex_);
    return doubted_language_;
}

void ReplyWatch::count_first(const text::Segment& source, const text::Segment& reply,
                             const std::optional<words::Flaw>& flaw, bool is_private) {
    if (says_nothing(flaw) || (!flaw && source.plain_text() == reply.plain_text())) {
        return;
    }
    const std::scoped_lock lock(mutex_);
    first_replies_.add(is_bad(flaw));
    if (is_bad(flaw)) {
        example_ = is_private ? flaw->reason
                              : fmt::format("{} came back as {}: {}", quoted(source), quoted(reply), flaw->reason);
    }
}

void ReplyWatch::count_second_try(const std::optional<words::Flaw>& flaw) {
    if (const std::scoped_lock lock(mutex_); !says_nothing(flaw)) {
        second_tries_.add(is_bad(flaw));
        is_hopeless_ |=
            first_replies_.is_nearly_all_bad(fewest_bad) && second_tries_.is_nearly_all_bad(fewest_unmended);
    }
}

bool ReplyWatch::is_trusted() const {
    const std::scoped_lock lock(mutex_);
    const std::size_t good = first_replies_.are_bad.size() - first_replies_.bad;
    return good >= fewest_good && !first_replies_.is_nearly_all_bad(1);
}

bool ReplyWatch::is_suspect() const {
    const std::scoped_lock lock(mutex_);
    return first_replies_.is_nearly_all_bad(fewest_bad) &&
           (second_tries_.are_bad.empty() || second_tries_.is_nearly_all_bad(1));
}

bool ReplyWatch::is_hopeless() const {
    const std::scoped_lock lock(mutex_);
    return is_hopeless_;
}

void ReplyWatch::throw_if_hopeless() const {
    if (is_hopeless()) {
        const std::scoped_lock lock(mutex_);
        throw UnusableReplies(
            fmt::format("nearly all of the service's replies are unusable, so the run ends. For example, {}. Check the "
                        "service, its quota, and --from",
                        example_));
    }
}

}  // namespace pdftx::translate
