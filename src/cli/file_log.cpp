#include "file_log.hpp"

#include <spdlog/spdlog.h>

namespace pdftx::cli {
namespace {

/// The same remark is shown for this many files.
constexpr std::size_t most_repeats = 2;

}  // namespace

void FileLog::add(const std::string& path, const batch::Outcome& outcome) {
    switch (outcome.status) {
        case batch::Status::translated:
            spdlog::debug("{}: translated", path);
            break;
        case batch::Status::cached:
            spdlog::debug("{}: cached", path);
            break;
        case batch::Status::skipped:
            remark(path, "skipped: " + outcome.reason);
            break;
        case batch::Status::failed:
            spdlog::error("{}: {}", path, outcome.reason);
            break;
        case batch::Status::unfinished:
            spdlog::debug("{}: unfinished", path);
            break;
    }
    for (const std::string& notice : outcome.notices) {
        // The notices of a cached file were news on the night that it was translated.
        if (outcome.status == batch::Status::cached) {
            spdlog::debug("{}: {}", path, notice);
        } else {
            remark(path, notice);
        }
    }
}

void FileLog::remark(const std::string& path, const std::string& words) {
    const bool is_shown = names_every_file_ || ++files_by_remark_[words] <= most_repeats;
    spdlog::log(is_shown ? spdlog::level::info : spdlog::level::debug, "{}: {}", path, words);
}

void FileLog::sum_up() const {
    for (const auto& [words, files] : files_by_remark_) {
        if (files > most_repeats) {
            spdlog::info("and {} more, which --verbose names: {}", files - most_repeats, words);
        }
    }
}

}  // namespace pdftx::cli
