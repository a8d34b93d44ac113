#pragma once

#include <vector>

#include <unicode/locid.h>
#include <unicode/uscript.h>

namespace pdftx::words {

/// The scripts that a language is written in.
class Scripts {
public:
    explicit Scripts(const icu::Locale& locale);

    [[nodiscard]] bool has(UScriptCode script) const;
    [[nodiscard]] bool is_right_to_left() const;

private:
    std::vector<UScriptCode> codes_;
};

}  // namespace pdftx::words
