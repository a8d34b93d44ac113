// Step N takes a database from version N to N + 1 (`PRAGMA user_version`). Never edit a step that has been released.
// Times are seconds since 1970.
#pragma once

#include <array>

namespace pdftx::cache {

constexpr std::array schema_steps = {
    R"sql(
        CREATE TABLE paragraphs (
            key         TEXT PRIMARY KEY,
            translation TEXT NOT NULL,     -- in neutral markup
            characters  INTEGER NOT NULL,  -- of the source
            created     INTEGER NOT NULL DEFAULT (unixepoch()),
            last_used   INTEGER NOT NULL DEFAULT (unixepoch()),
            hits        INTEGER NOT NULL DEFAULT 0
        );
    )sql",
};

}  // namespace pdftx::cache
