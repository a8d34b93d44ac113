// A mode file holds the pipeline for one direction of one pair, and is named for it: eng-spa.mode, es-pt_BR.mode.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "text/language.hpp"

namespace pdftx::services::apertium {

class Modes {
public:
    explicit Modes(const std::vector<std::filesystem::path>& folders);

    /// The best installed mode; without `from`, any that leads to `to`.
    [[nodiscard]] std::optional<std::filesystem::path> find(const std::optional<text::Language>& from,
                                                            const text::Language& to) const;

private:
    struct Mode {
        text::LanguagePair languages;
        bool is_variant = false;
        std::filesystem::path file;
    };

    std::vector<Mode> modes_;
};

/// For a pair that is not installed: which package has it, or else which service to name.
std::string advice_for_missing(const std::optional<text::Language>& from, const text::Language& to);

}  // namespace pdftx::services::apertium
