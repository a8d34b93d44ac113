#include "memory/memory.hpp"

#include <algorithm>

#include "base/log.hpp"
#include "base/sha256.hpp"
#include "text/edit.hpp"
#include "text/written_form.hpp"
#include "words/plain_spelling.hpp"

namespace pdftx::memory {
namespace {

using text::Piece;
using text::Segment;

std::vector<int> placeholders_in_order(const Segment& segment) {
    std::vector<int> numbers;
    for (const Piece& piece : segment.pieces) {
        numbers.insert(numbers.end(), piece.placeholder != 0 ? 1 : 0, piece.placeholder);
    }
    return numbers;
}

/// The style of each byte but the spaces, which two spellings of one wording have in the same order.
std::vector<int> styles_of(const Segment& segment) {
    std::vector<int> styles;
    for (const Piece& piece : segment.pieces) {
        const std::string wording = text::wording_of({{piece}});
        styles.insert(styles.end(), wording.size() - std::ranges::count(wording, ' '), piece.style);
    }
    return styles;
}

/// The entry numbers its styles and placeholders in its own way.
Segment renumbered(const Segment& target, const Segment& source, const Segment& passage) {
    const std::vector<int> theirs = placeholders_in_order(source);
    const std::vector<int> ours = placeholders_in_order(passage);
    const std::vector<int> their_styles = styles_of(source);
    const std::vector<int> our_styles = styles_of(passage);
    Segment result;
    for (Piece piece : target.pieces) {
        if (piece.placeholder != 0) {
            piece.placeholder = ours.at(std::ranges::find(theirs, piece.placeholder) - theirs.begin());
        } else if (piece.style != 0) {
            const auto place = std::ranges::find(their_styles, piece.style) - their_styles.begin();
            piece.style = place < std::ssize(our_styles) ? our_styles[place] : 0;
        }
        text::append(result, piece);
    }
    return result;
}

/// False unless the target spells the formula as its source does.
bool take_formula(Segment& target, const std::string& formula, int number) {
    for (auto piece = target.pieces.begin(); piece != target.pieces.end(); ++piece) {
        if (const std::size_t at = piece->text.find(formula); at != std::string::npos && piece->placeholder == 0) {
            const Piece rest{piece->text.substr(at + formula.size()), piece->style};
            piece->text.resize(at);
            target.pieces.insert(piece + 1, {Piece{.placeholder = number}, rest});
            return true;
        }
    }
    return false;
}

}  // namespace

Memory::Memory(std::span<const Entry> entries) : entries_(entries), is_used_(entries.size()) {
    by_digest_.reserve(entries.size());
    for (std::size_t index = 0; index < entries.size(); ++index) {
        by_digest_.emplace(digest_of(text::from_written(entries[index].source)), index);
    }
}

const Entry* Memory::find(const Segment& passage) const {
    const auto found = by_digest_.find(digest_of(passage));
    const Entry* entry = found == by_digest_.end() ? nullptr : &entries_[found->second];
    return entry != nullptr && text::wording_of(text::from_written(entry->source)) == text::wording_of(passage)
               ? entry
               : nullptr;
}

std::optional<Segment> Memory::translation_of(const Segment& passage, const Paragraph& paragraph) const {
    const Entry* exact = find(passage);
    const Segment matched = exact != nullptr ? passage : paragraph.spelt_out(passage);
    const Entry* entry = exact != nullptr ? exact : find(matched);
    if (entry == nullptr) {
        return std::nullopt;
    }
    Segment target = renumbered(text::from_written(entry->target), text::from_written(entry->source), matched);
    for (const int number : exact != nullptr ? std::vector<int>() : placeholders_in_order(passage)) {
        if (const std::string& formula = paragraph.formulas[number - 1]; !take_formula(target, formula, number)) {
            log_warning("the memory {} is not used: its target lacks the formula '{}'", entry->where, formula);
            return std::nullopt;
        }
    }
    target = text::with_tidy_spaces(target);
    const bool lacks_styles = text::has_styles(passage) && !text::has_styles(target);
    const auto aligned = lacks_styles ? words::PlainSpelling(passage, true, 1).read(target) : std::nullopt;
    // Alignment may add styles, but must leave every approved letter as it is.
    return aligned && aligned->translation.plain_text() == target.plain_text() ? aligned->translation : target;
}

std::string Memory::stamp_for(std::span<const Digest> passages) const {
    std::string all;
    for (const Digest passage : passages) {
        if (const auto found = by_digest_.find(passage); found != by_digest_.end()) {
            all += sha256_of_fields({entries_[found->second].source, entries_[found->second].target});
            count_used_ += is_used_[found->second].exchange(true) ? 0 : 1;
        }
    }
    return all.empty() ? "" : sha256(all);
}

Memories::Memories(const EntriesByLanguage& entries) {
    for (const auto& [tag, own] : entries) {
        by_tag_.try_emplace(tag, own);
    }
}

const Memory& Memories::of(const text::Language& target) const {
    const auto found = by_tag_.find(target.tag());
    return found == by_tag_.end() ? none_ : found->second;
}

std::size_t Memories::count_used() const {
    std::size_t count = 0;
    for (const auto& [tag, memory] : by_tag_) {
        count += memory.count_used();
    }
    return count;
}

}  // namespace pdftx::memory
