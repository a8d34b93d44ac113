// What markup the service has kept so far in this run, so that the lesson is paid for once.
#pragma once

#include <mutex>
#include <optional>

#include "text/segment.hpp"

namespace pdftx::translate {

/// How a paragraph's styles and placeholders travel, from the most that a service can keep to the least.
enum class Spelling { markup, without_styles, plain, other_plain };

/// Thread-safe.
class MarkupLesson {
public:
    /// `is_promised`: the service's protocol has markup, so it needs no trial.
    explicit MarkupLesson(bool is_promised) : is_promised_(is_promised) {}

    /// `reply` is empty if its markup could not be read.
    void learn(const text::Segment& sent, const std::optional<text::Segment>& reply);

    [[nodiscard]] Spelling best_spelling() const;

    /// Whether it is still unknown if the markup of this segment would come back.
    [[nodiscard]] bool is_a_trial(const text::Segment& segment) const;

private:
    struct Tally {
        int kept = 0;
        int lost = 0;

        [[nodiscard]] bool is_lost() const;
        [[nodiscard]] bool is_unknown() const;
    };

    bool is_promised_;
    mutable std::mutex mutex_;
    Tally placeholders_;
    Tally styles_;
};

}  // namespace pdftx::translate
