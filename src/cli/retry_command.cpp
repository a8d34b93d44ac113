#include <regex>
#include <set>

#include "base/error.hpp"
#include "base/log.hpp"
#include "cli/commands.hpp"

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

}  // namespace

int retry_command(const Invocation& invocation) {
    if (invocation.flags.contains("files-from")) {
        throw UsageError("name the list without --files-from, as in 'pdftx retry LIST'");
    }
    const std::set<fs::path> lists = lists_to_retry(invocation);
    const std::vector<job::Request> requests = job::requests_to_retry(std::vector(lists.begin(), lists.end()),
                                                                      invocation.flags, config::current_environment());
    if (requests.empty()) {
        log_info("there is nothing to retry: no failed files are listed in {}; 'pdftx retry LIST' takes another list",
                 invocation.operands.empty() ? invocation.settings.failed_list.string() : invocation.operands.front());
    }
    return run_requests(requests, invocation);
}

}  // namespace pdftx::cli
