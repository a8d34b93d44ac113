// The SHA-256 of files, remembered by path, so that a file is read again only when it has changed. It counts as
// unchanged while its size, inode and times of modification and of status change stay the same.
#pragma once

#include <deque>
#include <filesystem>
#include <mutex>
#include <span>
#include <string>
#include <vector>

#include "cache/database.hpp"
#include "cache/stamp.hpp"

namespace pdftx::cache {

/// Thread-safe. Members throw RunError for the database.
class Digests {
public:
    /// The database must outlive this.
    explicit Digests(Database& database) : database_(database) {}
    Digests(const Digests&) = delete;
    Digests& operator=(const Digests&) = delete;
    /// Saves what is left to save. A failure is only a warning.
    ~Digests();

    /// The path must be absolute. Throws std::system_error.
    [[nodiscard]] std::string of(const std::filesystem::path& file);

    /// For many files at once, none of which is read: the digest of each, or "" if it may have changed.
    [[nodiscard]] std::vector<std::string> recall(std::span<const std::string> files, Stamp::Links links) const;

    /// Learns a file that was just written as soon as its times can be trusted, which spares the next run reading it.
    void learn_later(const std::filesystem::path& file);

private:
    struct Row {
        std::string path;
        std::string stamp;
        std::string sha256;
    };

    void learn_settled();
    void save();

    Database& database_;
    std::mutex mutex_;
    std::vector<Row> unsaved_;
    std::deque<std::string> unsettled_;
};

}  // namespace pdftx::cache
