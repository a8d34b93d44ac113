#pragma once

#include "cli/settings.hpp"
#include "text/glossary.hpp"

namespace pdftx::cli {

/// What the settings name, opened and checked against each other, so that a mistake shows before anything is sent.
struct Provision {
    /// Throws UsageError.
    explicit Provision(const Settings& settings);

    services::AnyService service;
    text::Glossaries glossaries;
    std::vector<std::string> passwords;
};

/// Throws UsageError if `--font` names a family that is not installed.
void require_font(const Settings& settings);

}  // namespace pdftx::cli
