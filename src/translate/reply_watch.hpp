// Whether the service's replies are of any use. A few bad ones are the paragraphs' trouble. When nearly all are bad,
// and asking again mends none, every further request would be money lost.
#pragma once

#include <deque>
#include <map>
#include <mutex>

#include "base/error.hpp"
#include "translate/repeated_replies.hpp"

namespace pdftx::translate {

struct UnusableReplies : RunError {
    using RunError::RunError;
};

/// Thread-safe.
class ReplyWatch {
public:
    /// Show it all the replies of a request before asking about any.
    void see(const text::Segment& source, const text::Segment& reply);
    [[nodiscard]] std::optional<words::Flaw> repetition_in(const text::Segment& reply) const;
    [[nodiscard]] std::set<std::string> repeated_replies() const;

    /// Whether a reply says anything about the service. One that serves other languages well may fail at that of a few
    /// files, and those must not cost the night.
    bool tells_of_the_service(const std::string& source_language, const std::optional<words::Flaw>& flaw);

    /// The source language that came back untranslated while nothing has come back well, if any.
    [[nodiscard]] std::string doubted_language() const;

    /// A paragraph's first reply. `is_private` keeps its text out of messages.
    void count_first(const text::Segment& source, const text::Segment& reply, const std::optional<words::Flaw>& flaw,
                     bool is_private);

    /// How asking again for a paragraph ended.
    void count_second_try(const std::optional<words::Flaw>& flaw);

    /// Enough replies were good to send more than a few paragraphs at a time.
    [[nodiscard]] bool is_trusted() const;

    /// Nearly all of the latest first replies were bad.
    [[nodiscard]] bool is_suspect() const;

    [[nodiscard]] bool is_hopeless() const;

    /// Throws UnusableReplies, with an example.
    void throw_if_hopeless() const;

private:
    /// The latest few results.
    struct Tally {
        std::size_t most;
        std::deque<bool> are_bad;
        std::size_t bad = 0;

        void add(bool is_bad);
        [[nodiscard]] bool is_nearly_all_bad(std::size_t fewest) const;
    };

    mutable std::mutex mutex_;
    RepeatedReplies repeats_;
    Tally first_replies_{50};
    Tally second_tries_{10};
    std::map<std::string, std::size_t> good_by_language_;
    std::size_t excused_ = 0;
    std::string doubted_language_;
    std::string example_;
    bool is_hopeless_ = false;
};

}  // namespace pdftx::translate
