#include "services/languages.hpp"

#include <algorithm>

#include <fmt/format.h>

namespace pdftx::services {

std::optional<std::string> find_code(std::span<const LanguageCode> codes, const text::Language& language) {
    for (const std::string& tag : {language.tag(), language.base()}) {
        if (const auto found = std::ranges::find(codes, tag, &LanguageCode::tag); found != codes.end()) {
            return std::string(found->code);
        }
    }
    return std::nullopt;
}

bool has_own_code(std::span<const LanguageCode> codes, const text::Language& language) {
    return std::ranges::count(codes, language.tag(), &LanguageCode::tag) > 0;
}

std::string cannot_translate(std::string_view service, const text::Language& language, bool is_source) {
    return fmt::format("{} cannot translate {} {}; name another language with {}, or another --service", service,
                       is_source ? "from" : "into", language.name(), is_source ? "--from" : "--to");
}

std::optional<std::string> objection_from_list(std::string_view service, std::span<const std::string> listed,
                                               std::span<const LanguageCode> codes,
                                               const std::optional<text::Language>& from, const text::Language& to) {
    // Lists omit variants that the service takes, and hold old codes such as `iw`: only the language itself counts.
    const auto lacks = [&](const text::Language& language) {
        const std::optional<std::string> code = find_code(codes, language);
        return !listed.empty() && std::ranges::none_of(listed, [&](const std::string& entry) {
            const auto parsed = text::Language::try_parse(entry);
            return entry == code || (parsed && parsed->base() == language.base());
        });
    };
    if (lacks(to)) {
        return cannot_translate(service, to, /*is_source=*/false);
    }
    if (from && lacks(*from)) {
        return cannot_translate(service, *from, /*is_source=*/true);
    }
    return std::nullopt;
}

net::Action after_refused_source(const text::LanguagePair& languages) {
    return languages.detected ? net::Action::fail_whole : net::Action::stop;
}

net::Action after_refused_pair(const text::LanguagePair& languages) {
    // Every service reads English, so then the target is to blame.
    return languages.from.base() == "en" ? net::Action::stop : after_refused_source(languages);
}

}  // namespace pdftx::services
