#pragma once

#include <chrono>

#include "rewrite/selection.hpp"
#include "text/language.hpp"

namespace pdftx::batch {

struct Settings {
    std::optional<text::Language> from;  ///< Nothing: detect it, file by file.
    bool shares_locked_text = false;     ///< Through Redis.
    rewrite::SkippedRoles skipped;
    std::string font;
    int jobs = 1;                         ///< Files in CPU work at once.
    int max_concurrent = 1;               ///< Requests in flight, which more files are opened to supply.
    bool force = false;                   ///< Replace files that pdftx did not write.
    bool redo = false;                    ///< Translate anew, past every cache.
    bool keeps_existing = false;          ///< Leave the result of an unchanged source, whatever made it.
    bool refresh = false;                 ///< Remake what an older version made.
    bool copies_skipped = false;          ///< A source that needs no translation is its own result.
    std::chrono::milliseconds min_age{};  ///< Files that changed more recently are left for a later run.

    /// Replies come in waves, so each permit needs a second file that is ready to follow.
    [[nodiscard]] int files_at_once() const { return jobs + (2 * max_concurrent); }
};

}  // namespace pdftx::batch
