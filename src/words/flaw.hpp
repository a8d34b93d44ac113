#pragma once

#include <string>
#include <string_view>

namespace pdftx::words {

/// What is wrong with a translation, or may be.
struct Flaw {
    enum class Kind {
        markup,  ///< A placeholder or style is lost, doubled or invented, or the service added its own.
        empty,
        echo,
        wrong_language,
        same_reply,  ///< Other paragraphs got the very same.
        loop,
        dropped_text,
        added_text,
        number,
        garbled,  ///< Mojibake, or control or bidi-override characters.
        fragments,
        styles_lost,
        term_ignored,
    };

    Kind kind = Kind::markup;
    bool is_certain = true;  ///< Then it must not be printed. Otherwise it may be, with a finding.
    std::string reason;      ///< For the user: "the reply lacks the number 20".

    bool operator==(const Flaw&) const = default;
};

/// The kind of the finding. Caches store these names too.
std::string_view name_of(Flaw::Kind kind);
Flaw::Kind kind_named(std::string_view name);

}  // namespace pdftx::words
