// The spaces and punctuation of a translation, before it is shaped.
#pragma once

#include <string>
#include <vector>

namespace pdftx::typeset {

/// For each character, whether to leave it out: soft hyphens, doubled spaces and, in Chinese and Japanese, the spaces
/// that services leave around tags and placeholders.
std::vector<bool> find_strays(std::u32string_view text, bool is_unspaced_language);

/// For each character of Chinese or Japanese, whether it is a quote, dash or ellipsis that takes its full-width form.
std::vector<bool> find_wide_forms(std::u32string_view text);

}  // namespace pdftx::typeset
