#include "pdftx/text/protection.hpp"

#include <algorithm>

#include "pdftx/text/edit.hpp"

namespace pdftx::text {

Protection::Protection(const Segment& source, const Matcher& matcher) {
    for (const Piece& piece : source.pieces) {
        first_number_ = std::max(first_number_, piece.placeholder + 1);
    }
    for (const Piece& piece : source.pieces) {
        if (piece.placeholder != 0) {
            segment_.append_placeholder(piece.placeholder);
        }
        for (std::string_view rest = piece.text; !rest.empty();) {
            if (const std::size_t length = matcher(rest)) {
                segment_.append_placeholder(first_number_ + static_cast<int>(hidden_.size()));
                hidden_.push_back({.text = std::string(rest.substr(0, length)), .style = piece.style});
                rest.remove_prefix(length);
            } else {
                segment_.append_text(rest.substr(0, 1), piece.style);
                rest.remove_prefix(1);
            }
        }
    }
}

std::optional<Segment> Protection::restore(const Segment& translation) const {
    Segment result;
    std::vector<int> uses(hidden_.size());
    for (const Piece& piece : translation.pieces) {
        const int index = piece.placeholder - first_number_;
        if (index >= 0 && index < std::ssize(hidden_)) {
            ++uses[index];
            append(result, hidden_[index]);
        } else {
            append(result, piece);
        }
    }
    const bool each_once = std::ranges::all_of(uses, [](int count) { return count == 1; });
    return each_once ? std::optional(result) : std::nullopt;
}

}  // namespace pdftx::text
