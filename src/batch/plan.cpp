#include "batch/plan.hpp"

#include <map>
#include <optional>
#include <unordered_map>

#include <fmt/core.h>
#include <sys/stat.h>

#include "batch/result_name.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

/// The same for every path that leads to one file.
using Identity = std::pair<dev_t, ino_t>;

std::optional<Identity> identity_of(const fs::path& path) {
    struct stat status = {};
    if (::stat(path.c_str(), &status) != 0) {
        return std::nullopt;
    }
    return Identity{status.st_dev, status.st_ino};
}

}  // namespace

std::vector<Task> plan(std::span<const Source> sources, std::span<const Edition> editions) {
    std::vector<Task> tasks;
    tasks.reserve(sources.size() * editions.size());
    for (const Source& source : sources) {
        for (const Edition& edition : editions) {
            tasks.push_back({source, edition, result_name(source.place, edition)});
        }
    }
    return tasks;
}

void mark_clashes(std::span<Task> tasks, const fs::path& output_folder) {
    const auto mark = [&](Task& task, const Task& other) {
        task.source.problem = fmt::format("it and {} would both become {}; rename one, or leave one out with --exclude",
                                          other.source.path.native(), (output_folder / task.result).native());
    };
    std::unordered_map<std::string_view, Task*> claims(tasks.size());
    for (Task& task : tasks) {
        if (const auto [claim, is_first] = claims.emplace(task.result.native(), &task); !is_first) {
            mark(task, *claim->second);
            mark(*claim->second, task);
        }
    }
}

void protect_sources(std::span<Task> tasks, std::span<const Source> sources, const fs::path& output_folder) {
    std::multimap<Identity, Task*> results;
    for (Task& task : tasks) {
        if (const auto result = identity_of(output_folder / task.result)) {
            results.emplace(*result, &task);
        }
    }
    for (auto source = sources.begin(); source != sources.end() && !results.empty(); ++source) {
        if (const auto identity = identity_of(source->path)) {
            for (auto [result, end] = results.equal_range(*identity); result != end; ++result) {
                result->second->result_is_a_source = true;
            }
        }
    }
}

}  // namespace pdftx::batch
