// What Unicode says about a text before any font is involved: direction, script and where lines may break.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include <unicode/brkiter.h>
#include <unicode/uscript.h>

#include "typeset/shaper.hpp"

namespace pdftx::typeset {

/// Stands in the text for a box.
constexpr char32_t box_character = U'\uFFFC';

struct CharacterTraits {
    std::uint8_t level = 0;
    UScriptCode script = USCRIPT_COMMON;
    Cluster::Break after = Cluster::Break::never;
    bool is_wide = false;  ///< Punctuation that is set in its full-width form.
};

class Analyser {
public:
    explicit Analyser(const std::string& language);

    [[nodiscard]] bool right_to_left() const { return right_to_left_; }

    /// One entry for each character.
    std::vector<CharacterTraits> analyse(const std::u32string& text);

private:
    bool right_to_left_;
    bool breaks_at_spaces_;  ///< Korean does, though Unicode would break it between any two syllables.
    std::unique_ptr<icu::BreakIterator> breaks_;
};

}  // namespace pdftx::typeset
