#include "words/scripts.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include <unicode/uchar.h>

namespace pdftx::words {
namespace {

/// Services disagree on the script of these languages, unless the tag names one.
constexpr auto second_scripts = std::to_array<std::pair<std::string_view, UScriptCode>>({
    {"sr", USCRIPT_LATIN},
    {"kk", USCRIPT_LATIN},
    {"uz", USCRIPT_CYRILLIC},
    {"ku", USCRIPT_ARABIC},
});

}  // namespace

Scripts::Scripts(const icu::Locale& locale) {
    icu::Locale likely = locale;
    UErrorCode status = U_ZERO_ERROR;
    likely.addLikelySubtags(status);
    const std::string_view name = likely.getScript();
    if (name == "Jpan") {
        codes_ = {USCRIPT_HAN, USCRIPT_HIRAGANA, USCRIPT_KATAKANA};
    } else if (name == "Kore") {
        codes_ = {USCRIPT_HANGUL};
    } else if (name == "Hans" || name == "Hant") {
        codes_ = {USCRIPT_HAN};
    } else if (!name.empty()) {
        codes_ = {static_cast<UScriptCode>(u_getPropertyValueEnum(UCHAR_SCRIPT, likely.getScript()))};
    }
    for (const auto& [language, script] : second_scripts) {
        if (language == locale.getLanguage() && *locale.getScript() == '\0') {
            codes_.push_back(script);
        }
    }
}

bool Scripts::has(UScriptCode script) const {
    // Where ICU knows no script, none is wrong.
    return codes_.empty() || std::ranges::find(codes_, script) != codes_.end();
}

bool Scripts::is_right_to_left() const {
    return std::ranges::any_of(codes_, uscript_isRightToLeft);
}

}  // namespace pdftx::words
