#pragma once

#include <map>
#include <mutex>
#include <string>

#include <unicode/locid.h>

#include "text/language.hpp"

namespace pdftx::words {

/// A table that ICU takes milliseconds to make. It depends on the locale alone, and never changes once it is made.
template <class Table>
const Table& once_per_language(const text::Language& language) {
    static std::mutex mutex;
    static std::map<std::string, const Table> tables;
    const std::scoped_lock lock(mutex);
    auto found = tables.find(language.tag());
    if (found == tables.end()) {
        UErrorCode status = U_ZERO_ERROR;
        icu::Locale locale = icu::Locale::forLanguageTag(language.tag(), status);
        locale.setKeywordValue("numbers", "latn", status);
        found = tables.emplace(language.tag(), Table(locale)).first;
    }
    return found->second;
}

}  // namespace pdftx::words
