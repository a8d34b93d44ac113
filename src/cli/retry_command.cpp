#include <regex>
#include <set>

#include "base/log.hpp"
#include "cli/commands.hpp"
#include "cli/exit_code.hpp"
#include "cli/run_batch.hpp"
#include "cli/saved_options.hpp"
#include "pdftx/error.hpp"

namespace pdftx::cli {
namespace {

namespace fs = std::filesystem;

/// The lists that the shards of a run left in the working folder.
std::set<fs::path> lists_of_shards() {
    const std::regex name(R"(failed_files\.\d+-of-\d+\.txt)");
    std::set<fs::path> lists;
    for (const fs::directory_entry& entry : fs::directory_iterator(".")) {
        if (std::regex_match(entry.path().filename().native(), name)) {
            lists.insert(entry.path());
        }
    }
    return lists;
}

/// A run that leaves nothing to do leaves no list, so only one named as an operand must exist.
std::set<fs::path> lists_to_retry(const Invocation& invocation) {
    if (!invocation.operands.empty()) {
        return {invocation.operands.begin(), invocation.operands.end()};
    }
    const bool wants_all = is_default(invocation.choices, "failed-list") && !invocation.choices.contains("shard");
    std::set<fs::path> lists = wants_all ? lists_of_shards() : std::set<fs::path>();
    if (fs::exists(invocation.settings.failed_list)) {
        lists.insert(invocation.settings.failed_list);
    }
    return lists;
}

Batch batch_for(batch::FailedJob job, const fs::path& list, const Invocation& invocation) {
    const Choices choices = choices_for_retry(invocation.flags, job.saved_options, current_environment());
    Batch batch{.inputs = std::move(job.inputs),
                .settings = to_settings(choices),
                .saved_options = options_to_save(choices),
                .retried = std::move(job.saved_options),
                .is_split_already = !invocation.choices.contains("shard")};
    if (!invocation.flags.contains("failed-list") && fs::is_regular_file(list)) {
        batch.settings.failed_list = list;
    }
    mention_the_offline_default(choices, invocation.console);
    return batch;
}

}  // namespace

int retry_command(const Invocation& invocation) {
    if (invocation.flags.contains("files-from")) {
        throw UsageError("name the list without --files-from, as in 'pdftx retry LIST'");
    }
    std::vector<Batch> batches;
    for (const fs::path& list : lists_to_retry(invocation)) {
        for (batch::FailedJob& job : batch::read_failed_list(list)) {
            batches.push_back(batch_for(std::move(job), list, invocation));
        }
    }
    if (batches.empty()) {
        log_info("there is nothing to retry: no failed files are listed in {}; 'pdftx retry LIST' takes another list",
                 invocation.operands.empty() ? invocation.settings.failed_list.string() : invocation.operands.front());
    }
    return run_batches(batches, invocation.settings, invocation.console);
}

}  // namespace pdftx::cli
