#include "text/language.hpp"

#include <algorithm>
#include <cstring>

#include <unicode/locid.h>
#include <unicode/stringoptions.h>

#include "base/error.hpp"

namespace pdftx::text {
namespace {

icu::Locale locale_of(const std::string& tag) {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale locale = icu::Locale::forLanguageTag(tag, status);
    locale.canonicalize(status);
    if (U_FAILURE(status)) {
        locale.setToBogus();
    }
    return locale;
}

/// The script that the tag names or implies.
std::string script_of(icu::Locale locale) {
    UErrorCode status = U_ZERO_ERROR;
    locale.addLikelySubtags(status);
    return locale.getScript();
}

}  // namespace

std::optional<Language> Language::try_parse(std::string_view tag) {
    std::string hyphenated(tag);
    std::ranges::replace(hyphenated, '_', '-');
    const icu::Locale locale = locale_of(hyphenated);
    if (locale.isBogus() || *locale.getISO3Language() == '\0') {
        return std::nullopt;
    }
    const std::string base = locale.getLanguage();
    const std::string region = locale.getCountry();
    const std::string script = script_of(locale);

    std::string result = base;
    if (script != script_of(icu::Locale(base.c_str()))) {
        result += '-' + script;
    }
    // For Chinese a region is only another way to name the script.
    if (!region.empty() && base != "zh") {
        result += '-' + region;
    }
    return Language(result);
}

Language Language::parse(std::string_view tag) {
    if (auto language = try_parse(tag)) {
        return *language;
    }
    throw UsageError("\"" + std::string(tag) + "\" is not a language tag; use one such as es, zh, zh-Hant or pt-BR");
}

std::optional<Language> Language::named(std::string_view name) {
    const auto is_called = [wanted = icu::UnicodeString::fromUTF8(name)](const icu::UnicodeString& known) {
        return known.caseCompare(wanted, U_FOLD_CASE_DEFAULT) == 0;
    };
    for (const Language& chinese : {Language("zh"), Language("zh-Hant")}) {
        if (is_called(icu::UnicodeString::fromUTF8(chinese.name()))) {
            return chinese;
        }
    }
    for (const char* const* code = icu::Locale::getISOLanguages(); *code != nullptr; ++code) {
        icu::UnicodeString known;
        if (std::strlen(*code) == 2 && is_called(icu::Locale(*code).getDisplayName(icu::Locale::getEnglish(), known))) {
            return try_parse(*code);
        }
    }
    return std::nullopt;
}

std::string Language::base() const {
    return tag_.substr(0, tag_.find('-'));
}

std::string Language::name() const {
    if (base() == "zh") {
        return tag_ == "zh-Hant" ? "Traditional Chinese" : "Simplified Chinese";
    }
    icu::UnicodeString name;
    std::string result;
    return locale_of(tag_).getDisplayName(icu::Locale::getEnglish(), name).toUTF8String(result);
}

std::string Language::own_name() const {
    const icu::Locale locale = locale_of(tag_);
    icu::UnicodeString name;
    std::string result;
    return locale.getDisplayLanguage(locale, name).toUTF8String(result);
}

bool Language::is_variant() const {
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale shortest = locale_of(tag_);
    shortest.minimizeSubtags(status);
    return shortest.getName() != base();
}

bool Language::reads_as(const Language& other) const {
    return base() == other.base() && script_of(locale_of(tag_)) == script_of(locale_of(other.tag_));
}

}  // namespace pdftx::text
