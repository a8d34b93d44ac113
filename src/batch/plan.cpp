#include "batch/plan.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <unordered_map>

#include <fmt/core.h>
#include <sys/stat.h>

#include "base/error.hpp"
#include "batch/paths.hpp"
#include "batch/result_log.hpp"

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

void refuse_shared_results(std::span<const Task> tasks, const fs::path& output_folder) {
    std::unordered_map<std::string_view, const Task*> claims;
    for (const Task& task : tasks) {
        const auto [claim, is_first] = claims.emplace(task.result.native(), &task);
        if (!is_first) {
            throw UsageError(fmt::format("{} and {} would both become {}; rename one, or give it another --output-dir",
                                         claim->second->source.path.string(), task.source.path.string(),
                                         (output_folder / task.result).string()));
        }
    }
}

void protect_sources(std::span<Task> tasks, const fs::path& output_folder) {
    std::set<Identity> sources;
    for (const Task& task : tasks) {
        if (const auto source = identity_of(task.source.path)) {
            sources.insert(*source);
        }
    }
    for (Task& task : tasks) {
        const auto result = identity_of(output_folder / task.result);
        task.result_is_a_source = result && sources.contains(*result);
    }
}

}  // namespace

fs::path result_name(const fs::path& place, const Edition& edition) {
    fs::path name = has_pdf_extension(place) ? fs::path(place).replace_extension() : place;
    const std::string pages = edition.pages.is_all() ? "" : ".p" + edition.pages.to_string();
    const std::string excerpt = edition.is_excerpt ? ".excerpt" : "";
    const std::string layout =
        edition.layout == rewrite::Layout::mono ? "" : "." + std::string(name_of(edition.layout));
    return name += "." + edition.language.tag() + pages + excerpt + layout + ".pdf";
}

std::vector<fs::path> results_without_source(std::span<const Source> sources, const fs::path& output_folder) {
    constexpr int most_suffixes = 5;  // Language, pages, "excerpt", layout and "pdf".
    std::set<fs::path> stems;
    for (const Source& source : sources) {
        stems.insert(has_pdf_extension(source.place) ? fs::path(source.place).replace_extension() : source.place);
    }
    std::vector<fs::path> results = ResultLog(output_folder).places();
    std::erase_if(results, [&](const fs::path& result) {
        fs::path stem = result;
        for (int suffix = 0; suffix < most_suffixes; ++suffix) {
            if (stems.contains(stem.replace_extension())) {
                return true;
            }
        }
        std::error_code unknown;
        return !fs::exists(output_folder / result, unknown);
    });
    std::ranges::sort(results);
    return results;
}

std::vector<Task> plan(std::span<const Source> sources, std::span<const Edition> editions,
                       const fs::path& output_folder) {
    std::vector<Task> tasks;
    tasks.reserve(sources.size() * editions.size());
    for (const Source& source : sources) {
        for (const Edition& edition : editions) {
            tasks.push_back({source, edition, result_name(source.place, edition)});
        }
    }
    refuse_shared_results(tasks, output_folder);
    protect_sources(tasks, output_folder);
    return tasks;
}

}  // namespace pdftx::batch
