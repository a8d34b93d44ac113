// Which files of an output folder pdftx wrote. It lies in that folder, so it outlives any cache.
// Lines are only ever appended, and before their result appears: a crash cannot disown a result.
#pragma once

#include <cstdint>
#include <filesystem>
#include <mutex>
#include <string>
#include <unordered_map>
#include <vector>

namespace pdftx::batch {

/// The hidden folder, inside an output folder, for its result log and its lock.
constexpr const char* bookkeeping_folder = ".pdftx";

/// Thread-safe. A place is a path relative to the output folder.
class ResultLog {
public:
    enum class Standing : std::uint8_t {
        unknown,      ///< The first release wrote it, or it is a copy of its source.
        provisional,  ///< The next run is to make it again.
        receipted,    ///< Final, and the folder has its receipt.
    };

    struct Entry {
        std::string sha256;  ///< Of the result as it was written.
        std::string key;     ///< Of the source and the settings that it came from.
        Standing standing = Standing::unknown;

        bool operator==(const Entry&) const = default;
    };

    /// Reads the folder's result log, if it has one. Creates nothing.
    explicit ResultLog(const std::filesystem::path& output_folder);

    [[nodiscard]] std::vector<std::filesystem::path> places() const;

    [[nodiscard]] bool empty() const;

    /// Whether this is what was last written there.
    [[nodiscard]] bool ends_with(const std::filesystem::path& place, const Entry& entry) const;

    /// Everything that pdftx has written to this place.
    [[nodiscard]] std::vector<Entry> history_of(const std::filesystem::path& place) const;

    /// Throws RunError.
    void record(const std::filesystem::path& place, const Entry& entry);

private:
    std::filesystem::path file_;
    mutable std::mutex mutex_;
    std::unordered_map<std::string, std::vector<Entry>> entries_;
};

}  // namespace pdftx::batch
