#include "translate/markup_lesson.hpp"

#include "text/edit.hpp"

namespace pdftx::translate {
namespace {

/// One reply may be an accident.
constexpr int fewest_replies = 3;

/// Markup is given up when it is lost once for so many times that it is kept: each loss doubles a paragraph's price.
constexpr int kept_for_a_loss = 3;

}  // namespace

bool MarkupLesson::Tally::is_lost() const {
    return lost >= fewest_replies && lost * kept_for_a_loss > kept;
}

bool MarkupLesson::Tally::is_unknown() const {
    return kept < fewest_replies && lost < fewest_replies;
}

void MarkupLesson::learn(const text::Segment& sent, const std::optional<text::Segment>& reply) {
    const std::vector<int> placeholders = text::placeholders_of(sent);
    const bool has_styles = text::has_styles(sent);
    const std::scoped_lock lock(mutex_);
    if (has_styles) {
        ++(reply && text::has_styles(*reply) ? styles_.kept : styles_.lost);
    }
    // Tags that do not pair up make a reply unreadable, whatever became of its placeholders.
    if (!placeholders.empty() && (reply || !has_styles)) {
        ++(reply && text::placeholders_of(*reply) == placeholders ? placeholders_.kept : placeholders_.lost);
    }
}

Spelling MarkupLesson::best_spelling() const {
    const std::scoped_lock lock(mutex_);
    return placeholders_.is_lost() ? Spelling::plain : styles_.is_lost() ? Spelling::without_styles : Spelling::markup;
}

bool MarkupLesson::is_a_trial(const text::Segment& segment) const {
    const std::scoped_lock lock(mutex_);
    return !is_promised_ && !placeholders_.is_lost() &&
           ((styles_.is_unknown() && text::has_styles(segment)) ||
            (placeholders_.is_unknown() && !text::placeholders_of(segment).empty()));
}

}  // namespace pdftx::translate
