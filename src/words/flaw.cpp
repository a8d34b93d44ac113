#include "words/flaw.hpp"

#include <algorithm>
#include <array>

namespace pdftx::words {
namespace {

constexpr auto names = std::to_array<std::string_view>(
    {"damaged_markup", "empty_reply", "echo", "wrong_language", "same_reply", "loop", "dropped_text", "added_text",
     "changed_number", "garbled_text", "fragments", "styles_lost", "term_ignored"});

}  // namespace

std::string_view name_of(Flaw::Kind kind) {
    return names.at(static_cast<std::size_t>(kind));
}

Flaw::Kind kind_named(std::string_view name) {
    const auto* found = std::ranges::find(names, name);
    return found == names.end() ? Flaw::Kind::markup : static_cast<Flaw::Kind>(found - names.begin());
}

}  // namespace pdftx::words
