// `export` and `terms`: runs that give one file of texts, and no PDF.
#pragma once

#include "job/run.hpp"

namespace pdftx::job {

struct TextsWritten {
    std::size_t sources = 0;
    std::size_t failed = 0;  ///< Sources that could not be read, each of which has been logged.
    std::size_t rows = 0;
    std::size_t untranslated = 0;
    Counts counts;
    std::optional<double> cost;
    bool is_complete = true;  ///< Unless the run was stopped, and nothing was written.
};

/// Reads the caches and sends nothing. Both throw as Run does.
TextsWritten export_paragraphs(const Request& request, const Runner& runner);

TextsWritten propose_terms(const Request& request, const Runner& runner);

}  // namespace pdftx::job
