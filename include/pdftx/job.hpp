// Translates PDFs in the caller's process, with the settings, caches and results of `pdftx translate`.
#pragma once

#include <functional>
#include <map>
#include <stop_token>

#include "pdftx/error.hpp"
#include "pdftx/message.hpp"
#include "pdftx/results.hpp"

namespace pdftx {

struct JobOptions {
    std::vector<std::filesystem::path> inputs;  ///< Files, and folders to search.

    /// By the keys of the config file, as one would type them: {"to", "zh,ja"}, {"dry-run", "true"}.
    std::map<std::string, std::string> settings;

    /// Failed lists whose files are done too, with their earlier settings under `settings`, as by `pdftx retry`.
    std::vector<std::filesystem::path> lists_to_retry;

    /// Whether the user's variables and config file fill in what `settings` leaves open.
    bool uses_environment = false;
};

/// Any may be left out. They are called one at a time, on any thread. An exception cancels the run, which throws it.
struct JobListener {
    std::function<void(const FileResult&)> on_file;
    std::function<void(const Summary&)> on_progress;  ///< Several times a second.
    std::function<void(const Message&)> on_message;   ///< Hears all the jobs that run in this process at the time.
};

class [[gnu::visibility("default")]] Job {
public:
    explicit Job(JobOptions options) : options_(std::move(options)) {}

    /// Blocks until every file has ended or `stop` is requested. Throws UsageError, OutputBusy or another
    /// std::runtime_error if it cannot begin; after that, the summary tells how it ended.
    [[nodiscard]] Summary run(const JobListener& listener = {}, const std::stop_token& stop = {}) const;

private:
    JobOptions options_;
};

}  // namespace pdftx
