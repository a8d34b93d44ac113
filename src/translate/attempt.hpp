// A text to be asked for, and what becomes of a reply that fails the checks. Each step down is taken only for the
// paragraph that needs it:
//   1. Alone, if the service reads context.
//   2. In a spelling with less markup to lose.
//   3. Sentence by sentence, with another ending, then with a doubtful number hidden.
//   4. In fragments between its placeholders, or not at all.
#pragma once

#include <functional>

#include "text/language.hpp"
#include "translate/markup_lesson.hpp"
#include "translate/outcome.hpp"
#include "translate/price.hpp"

namespace pdftx::translate {

struct Attempt {
    text::Segment source;
    std::function<void(Outcome)> report;   ///< Called once.
    Spelling spelling = Spelling::markup;  ///< At best.
    std::size_t document = 0;              ///< Among those that share its requests.
    Spending* spending = nullptr;
    bool is_private = false;
    bool is_first = true;
    bool goes_alone = false;
    bool is_fragment = false;
    bool has_other_ending = false;
    int times_numbers_hidden = 0;
};

/// One attempt for each part that has words. Together they report for the whole.
std::vector<Attempt> attempts_for_parts(const Attempt& whole, const std::vector<text::Segment>& parts);

/// What to send after this reply, which is empty if it could not be read. Nothing once `attempt` has reported.
/// `may_go_alone`: it was among others, which may have misled the service.
std::vector<Attempt> next_attempts(Attempt attempt, const text::Segment& reply, const words::Flaw& flaw,
                                   const text::LanguagePair& languages, bool may_go_alone);

}  // namespace pdftx::translate
