#include "translate/assembly.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "text/edit.hpp"

namespace pdftx::translate {
namespace {

using text::Segment;

/// The character at each end; a placeholder has none.
struct Ends {
    char32_t first = 0;
    char32_t last = 0;
};

Ends ends_of(const Segment& segment) {
    if (segment.pieces.empty()) {
        return {};
    }
    const std::u32string first = to_utf32(segment.pieces.front().text);
    const std::u32string last = to_utf32(segment.pieces.back().text);
    return {first.empty() ? U'\0' : first.front(), last.empty() ? U'\0' : last.back()};
}

}  // namespace

Assembly::Assembly(std::vector<Segment> parts, std::function<void(Outcome)> report)
    : parts_(std::move(parts)), outcomes_(parts_.size()), missing_(parts_.size()), report_(std::move(report)) {}

void Assembly::add(std::size_t index, Outcome outcome) {
    outcomes_[index] = std::move(outcome);
    if (--missing_ == 0) {
        report_(join());
    }
}

/// Parts are set apart where the source's were, or were in a script without spaces, unless the target's script is one.
Outcome Assembly::join() const {
    if (const auto failure = std::ranges::find_if(outcomes_, &Outcome::is_failure); failure != outcomes_.end()) {
        return *failure;
    }
    Outcome joined;
    Segment whole;
    bool apart = false;
    for (std::size_t index = 0; index < parts_.size(); ++index) {
        if (!outcomes_[index].translation) {
            return outcomes_[index];
        }
        joined.add(outcomes_[index].flaw);
        const Segment translation = text::with_tidy_spaces(*outcomes_[index].translation);
        const Ends source = ends_of(parts_[index]);
        apart = apart || source.first == U' ' || is_unspaced(source.first);
        if (apart && !is_unspaced(ends_of(whole).last) && !is_unspaced(ends_of(translation).first)) {
            whole.append_text(" ");
        }
        for (const text::Piece& piece : translation.pieces) {
            text::append(whole, piece);
        }
        apart = source.last == U' ' || is_unspaced(source.last);
    }
    joined.translation = text::with_tidy_spaces(whole);
    return joined;
}

}  // namespace pdftx::translate
