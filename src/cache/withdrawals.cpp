#include "cache/withdrawals.hpp"

#include <cstring>

#include <fcntl.h>
#include <sys/stat.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "cache/results_folder.hpp"

namespace pdftx::cache {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view prefix = "withdrawn-";
constexpr std::string_view every_key = "all";

/// They have no folder of their own, since a full disk has no block for one.
fs::path mark_of(const Database& database, std::string_view key) {
    return database.path().parent_path() / std::string(prefix).append(key);
}

void touch(const fs::path& mark) {
    const Descriptor file(::open(mark.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR));
    if (!file.is_open() || ::futimens(file.get(), nullptr) != 0) {
        const int cause = errno;
        throw RunError("cannot write " + mark.string() + ": " + std::strerror(cause));
    }
}

}  // namespace

void withdraw_result(const Database& database, const std::string& key) {
    touch(mark_of(database, key));
}

void withdraw_all_results(const Database& database) {
    touch(mark_of(database, every_key));
    std::error_code left_in_place;
    for (const fs::directory_entry& entry : fs::directory_iterator(database.path().parent_path(), left_in_place)) {
        const std::string name = entry.path().filename();
        if (name.starts_with(prefix) && is_key(name.substr(prefix.size()))) {
            fs::remove(entry.path(), left_in_place);
        }
    }
}

bool is_withdrawn(const Database& database, const std::string& key, fs::file_time_type written) {
    const auto is_later = [&](std::string_view name) {
        std::error_code absent;
        return fs::last_write_time(mark_of(database, name), absent) >= written && !absent;
    };
    return is_later(every_key) || is_later(key);
}

}  // namespace pdftx::cache
