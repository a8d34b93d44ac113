#pragma once

#include <string>

namespace pdftx::text {

/// A glossary's entry for one target language.
struct Term {
    std::string source;
    std::string target;

    auto operator<=>(const Term&) const = default;
};

}  // namespace pdftx::text
