// A segment as one string, so that patterns can be found across its styles and placeholders.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/segment.hpp"

namespace pdftx::words {

/// What a placeholder reads as.
constexpr char32_t placeholder_sign = U'\uFFFC';

/// Characters of a FlatText.
struct Stretch {
    std::size_t begin = 0;
    std::size_t end = 0;
};

class FlatText {
public:
    explicit FlatText(const text::Segment& segment);

    [[nodiscard]] std::u32string_view text() const { return text_; }
    [[nodiscard]] std::u32string_view text(Stretch part) const {
        return text().substr(part.begin, part.end - part.begin);
    }
    [[nodiscard]] int style_at(std::size_t at) const { return places_[at].style; }
    [[nodiscard]] int placeholder_at(std::size_t at) const { return places_[at].placeholder; }

    [[nodiscard]] Stretch stretch_of(text::Range bytes) const;
    [[nodiscard]] text::Range bytes_of(Stretch part) const {
        return {places_[part.begin].byte, places_[part.end].byte};
    }

    /// Adds a part to `segment`, with its styles and placeholders.
    void copy(Stretch part, text::Segment& segment) const;

private:
    struct Place {
        std::size_t byte = 0;
        int style = 0;
        int placeholder = 0;
    };

    std::u32string text_;
    std::vector<Place> places_;  ///< One for each character, and one for the end.
};

}  // namespace pdftx::words
