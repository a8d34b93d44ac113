// What services share in spelling languages and in refusing them.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "net/verdict.hpp"
#include "text/language.hpp"

namespace pdftx::services {

struct LanguageCode {
    std::string_view tag;
    std::string_view code;
};

/// The code for the whole tag, or else for the language without its script and region.
std::optional<std::string> find_code(std::span<const LanguageCode> codes, const text::Language& language);

/// The same, or else the language's own code.
inline std::string code_for(std::span<const LanguageCode> codes, const text::Language& language) {
    return find_code(codes, language).value_or(language.base());
}

/// Whether the whole tag has a code of its own.
bool has_own_code(std::span<const LanguageCode> codes, const text::Language& language);

/// "google cannot translate into Klingon; ...", or from it.
std::string cannot_translate(std::string_view service, const text::Language& language, bool is_source);

/// An objection if a server's list of codes lacks either language. An empty list objects to nothing.
std::optional<std::string> objection_from_list(std::string_view service, std::span<const std::string> listed,
                                               std::span<const LanguageCode> codes,
                                               const std::optional<text::Language>& from, const text::Language& to);

/// When the source language is refused: one stray document must not end the run.
net::Action after_refused_source(const text::LanguagePair& languages);

/// When the service does not say which of the two it refuses.
net::Action after_refused_pair(const text::LanguagePair& languages);

}  // namespace pdftx::services
