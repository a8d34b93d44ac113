// Tests write segments in the neutral markup.
#pragma once

#include "text/language.hpp"
#include "text/markup.hpp"

namespace pdftx::test {

inline text::Segment segment(std::string_view markup) {
    return text::from_markup(markup).value();
}

inline std::string markup(const std::optional<text::Segment>& translation) {
    return translation ? text::to_markup(*translation) : "(none)";
}

inline text::LanguagePair languages(std::string_view from, std::string_view to) {
    return {text::Language::parse(from), text::Language::parse(to)};
}

}  // namespace pdftx::test
