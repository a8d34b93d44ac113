#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "text/segment.hpp"

namespace pdftx::text {

/// A BCP 47 tag in one spelling, so that `zh`, `zh-CN`, `zh_cn` and `zh-Hans` share results and caches.
class Language {
public:
    /// Takes any letter case, `-` or `_`, and three-letter codes. Throws UsageError for anything else.
    static Language parse(std::string_view tag);
    static std::optional<Language> try_parse(std::string_view tag);

    /// The language of this English name, in any letter case.
    static std::optional<Language> named(std::string_view name);

    static std::optional<Language> from_tag_or_name(std::string_view text) {
        const auto tagged = try_parse(text);
        return tagged ? tagged : named(text);
    }

    /// "en", "pt-BR", "zh" (Simplified), "zh-Hant".
    [[nodiscard]] const std::string& tag() const { return tag_; }

    /// The tag without script and region: "pt".
    [[nodiscard]] std::string base() const;

    /// In English: "Spanish", "Simplified Chinese".
    [[nodiscard]] std::string name() const;

    /// In the language itself, and so a sample of its script: "español".
    [[nodiscard]] std::string own_name() const;

    /// Whether it names another region or script than the language's usual one: fr-CA, but not fr-FR.
    [[nodiscard]] bool is_variant() const;

    /// The same language in the same script, whatever the region. Then there is nothing to translate.
    [[nodiscard]] bool reads_as(const Language& other) const;

    bool operator==(const Language&) const = default;

private:
    explicit Language(std::string tag) : tag_(std::move(tag)) {}

    std::string tag_;
};

struct LanguagePair {
    Language from;
    Language to;
    bool detected = true;  ///< Unless the user named the source, a pair that is refused fails only this document.
};

/// The language of most of the text; nothing if there are too few words to tell, or it has less than this share.
std::optional<Language> detect_language(std::span<const Segment> segments, int least_percent = 0);

}  // namespace pdftx::text
