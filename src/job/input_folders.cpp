#include "job/input_folders.hpp"

#include "base/log.hpp"
#include "batch/known_inputs.hpp"
#include "batch/paths.hpp"
#include "batch/result_name.hpp"

namespace pdftx::job {
namespace {

namespace fs = std::filesystem;

bool holds_any(const fs::path& folder, std::span<const batch::Source> sources) {
    return std::ranges::any_of(sources,
                               [&](const batch::Source& source) { return batch::is_within(source.path, folder); });
}

/// A folder's files follow it directly in the order of paths.
std::vector<fs::path> listed_within(const fs::path& path, const std::set<fs::path>& listed) {
    const auto first = listed.lower_bound(path);
    return {first, std::find_if_not(first, listed.end(),
                                    [&](const fs::path& entry) { return batch::is_within(entry, path); })};
}

}  // namespace

std::vector<fs::path> inputs_to_trust(const Plan& plan, const std::set<fs::path>& listed) {
    const fs::path& output = plan.settings.output_dir;
    std::vector<fs::path> trusted;
    for (const fs::path& named : plan.request.inputs.named) {
        const fs::path path = batch::absolute_path(named);
        std::error_code unknown;
        const bool is_folder = fs::is_directory(path, unknown);
        const bool has_pdfs =
            is_folder && (holds_any(path, plan.found.sources) || holds_any(path, plan.found.excluded));
        if (has_pdfs && !plan.settings.dry_run) {
            batch::remember_input(output, path);
        }
        if (is_folder && !has_pdfs && (!listed_within(path, listed).empty() || batch::is_known_input(output, path))) {
            log_warning(
                "found no PDFs in {}, though earlier runs did; if it is a share, check that it is mounted. Any of its "
                "files on the failed list stay there",
                path.native());
        } else {
            trusted.push_back(path);
        }
    }
    return trusted;
}

std::vector<batch::PendingResult> excluded_results(const Plan& plan, const std::set<fs::path>& listed) {
    const fs::path root = batch::absolute_path(plan.settings.output_dir);
    std::vector<batch::PendingResult> results;
    for (const batch::Source& excluded : plan.found.excluded) {
        for (const fs::path& path : listed_within(excluded.path, listed)) {
            const fs::path place =
                path == excluded.path ? excluded.place : excluded.place / path.lexically_relative(excluded.path);
            for (const batch::Edition& edition : editions_of(plan.settings)) {
                results.push_back({{path, place}, root / batch::result_name(place, edition)});
            }
        }
    }
    return results;
}

}  // namespace pdftx::job
