#include "text/protection.hpp"

#include <algorithm>

#include "text/edit.hpp"

namespace pdftx::text {
namespace {

std::vector<Protection::Replacement> matches_in(const Segment& source, const Protection::Matcher& matcher) {
    std::vector<Protection::Replacement> matches;
    std::size_t start = 0;
    for (const Piece& piece : source.pieces) {
        for (std::size_t at = 0; at < piece.text.size();) {
            const std::size_t length = matcher(std::string_view(piece.text).substr(at));
            if (length > 0) {
                matches.push_back({start + at, start + at + length, piece.text.substr(at, length)});
            }
            at += std::max<std::size_t>(length, 1);
        }
        start += piece.placeholder != 0 ? 1 : piece.text.size();
    }
    return matches;
}

}  // namespace

Protection::Protection(const Segment& source, const Matcher& matcher)
    : Protection(source, matches_in(source, matcher)) {}

Protection::Protection(const Segment& source, std::span<const Replacement> replacements) {
    for (const Piece& piece : source.pieces) {
        first_number_ = std::max(first_number_, piece.placeholder + 1);
    }
    std::size_t at = 0;
    auto next = replacements.begin();
    for (const Piece& piece : source.pieces) {
        if (piece.placeholder != 0) {
            segment_.append_placeholder(piece.placeholder);
            ++at;
        }
        for (std::string_view rest = piece.text; !rest.empty();) {
            const bool is_hidden = next != replacements.end() && at >= next->begin;
            const std::size_t length = next == replacements.end()
                                           ? rest.size()
                                           : std::min(rest.size(), (is_hidden ? next->end : next->begin) - at);
            if (!is_hidden) {
                segment_.append_text(rest.substr(0, length), piece.style);
            } else if (at == next->begin) {
                segment_.append_placeholder(first_number_ + static_cast<int>(hidden_.size()));
                hidden_.push_back({.text = next->text, .style = piece.style});
            }
            rest.remove_prefix(length);
            at += length;
            next += is_hidden && at == next->end ? 1 : 0;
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
