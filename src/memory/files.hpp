// Approved translations in the user's own files: CSV, TMX 1.4, and XLIFF 1.2 and 2.0.
#pragma once

#include <filesystem>
#include <map>
#include <span>
#include <vector>

#include "text/language.hpp"

namespace pdftx::memory {

/// Both texts are in the written form.
struct Entry {
    std::string source;
    std::string target;
    std::string where;  ///< "team.csv, line 12".
};

/// By the target's tag. No two of one language have the same wording.
using EntriesByLanguage = std::map<std::string, std::vector<Entry>>;

/// Throws UsageError, naming the file and line, also for an entry that loses a formula and for two that disagree.
EntriesByLanguage read_memories(std::span<const std::filesystem::path> files, std::span<const text::Language> targets);

}  // namespace pdftx::memory
