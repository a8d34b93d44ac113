#include "cli/file_log.hpp"

#include "base/findings.hpp"
#include "base/log.hpp"

namespace pdftx::cli {
namespace {

/// The same remark is shown for this many files.
constexpr std::size_t most_repeats = 2;

}  // namespace

void FileLog::add(const FileResult& file) {
    const std::string& path = file.source.native();
    switch (file.status) {
        case Status::translated:
            log_debug("{}: translated", path);
            break;
        case Status::cached:
            log_debug("{}: cached", path);
            break;
        case Status::skipped:
            remark(path, (file.is_copy ? "skipped and copied: " : "skipped: ") + file.reason);
            break;
        case Status::failed:
            log_error("{}: {}", path, file.reason);
            break;
        case Status::unfinished:
            log_debug("{}: unfinished", path);
            break;
    }
    for (const std::string& notice : notices_of(file.findings)) {
        // The notices of a cached file were news on the night that it was translated.
        if (file.status == Status::cached) {
            log_debug("{}: {}", path, notice);
        } else {
            remark(path, notice);
        }
    }
}

void FileLog::remark(const std::string& path, const std::string& words) {
    const bool is_shown = names_every_file_ || ++files_by_remark_[words] <= most_repeats;
    log_message({is_shown ? Message::Level::info : Message::Level::debug, path + ": " + words});
}

void FileLog::sum_up() const {
    for (const auto& [words, files] : files_by_remark_) {
        if (files > most_repeats) {
            log_info("and {} more, which --verbose names: {}", files - most_repeats, words);
        }
    }
}

}  // namespace pdftx::cli
