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
        CREATE TABLE files (
            key             TEXT PRIMARY KEY,  -- also names the PDF under results/
            source_sha256   TEXT NOT NULL,
            source_size     INTEGER NOT NULL,
            result_sha256   TEXT NOT NULL,
            result_size     INTEGER NOT NULL,
            pages           INTEGER NOT NULL,
            source_language TEXT NOT NULL,
            target_language TEXT NOT NULL,
            service         TEXT NOT NULL,
            characters      INTEGER NOT NULL DEFAULT 0,  -- that each hit saves
            requests        INTEGER NOT NULL DEFAULT 0,  -- likewise
            created         INTEGER NOT NULL DEFAULT (unixepoch()),
            last_used       INTEGER NOT NULL DEFAULT (unixepoch()),
            hits            INTEGER NOT NULL DEFAULT 0
        );
        CREATE TABLE file_notices (
            file     TEXT NOT NULL REFERENCES files (key) ON DELETE CASCADE,
            position INTEGER NOT NULL,
            notice   TEXT NOT NULL,
            PRIMARY KEY (file, position)
        );
        CREATE TABLE file_paragraphs (
            file           TEXT PRIMARY KEY REFERENCES files (key) ON DELETE CASCADE,
            paragraph_keys TEXT NOT NULL  -- a JSON array
        );
        CREATE TABLE skips (
            key           TEXT PRIMARY KEY,  -- of the source and the settings under which it has nothing to translate
            source_sha256 TEXT NOT NULL,
            reason        TEXT NOT NULL,
            pages         INTEGER NOT NULL,
            last_used     INTEGER NOT NULL DEFAULT (unixepoch())
        );
        CREATE TABLE digests (
            path   TEXT PRIMARY KEY,  -- of a source or a result
            stamp  TEXT NOT NULL,     -- its size, inode, mtime and ctime when it was read
            sha256 TEXT NOT NULL
        ) WITHOUT ROWID;
        CREATE TABLE tallies (
            store            TEXT PRIMARY KEY,
            hits             INTEGER NOT NULL DEFAULT 0,
            misses           INTEGER NOT NULL DEFAULT 0,
            requests_saved   INTEGER NOT NULL DEFAULT 0,
            characters_saved INTEGER NOT NULL DEFAULT 0
        );
        INSERT INTO tallies (store) VALUES ('files'), ('paragraphs');
        CREATE TABLE recognitions (
            key       TEXT PRIMARY KEY,
            words     TEXT NOT NULL,  -- Tesseract's TSV
            last_used INTEGER NOT NULL DEFAULT (unixepoch())
        );
        CREATE TABLE culprits (
            source_sha256 TEXT NOT NULL,
            version       TEXT NOT NULL,     -- of pdftx
            offence       INTEGER NOT NULL,  -- 0 a crash, 1 too much time, 2 too much memory
            passed_limit  INTEGER NOT NULL,  -- in milliseconds or bytes
            reason        TEXT NOT NULL,
            created       INTEGER NOT NULL DEFAULT (unixepoch()),
            PRIMARY KEY (source_sha256, version)
        );
        CREATE TABLE document_jobs (
            key     TEXT PRIMARY KEY,  -- as in files
            ticket  TEXT NOT NULL,     -- for a result that is paid for and not yet stored
            created INTEGER NOT NULL DEFAULT (unixepoch())
        );
    )sql",
    R"sql(
        ALTER TABLE files ADD COLUMN findings TEXT NOT NULL DEFAULT '';  -- a JSON array; if empty, see file_notices
        ALTER TABLE files ADD COLUMN version INTEGER NOT NULL DEFAULT 1;  -- of the layout and checks that made it
        CREATE TABLE passages (
            key           TEXT PRIMARY KEY,  -- of the source and the settings that choose its text
            source_sha256 TEXT NOT NULL,
            digests       TEXT NOT NULL      -- 16 hexadecimal digits each
        );
    )sql",
};

}  // namespace pdftx::cache
