#include "job/unchanged.hpp"

#include "batch/paths.hpp"
#include "batch/result_key.hpp"
#include "cache/tally.hpp"

namespace pdftx::job {
namespace {

class Search {
public:
    Search(const Plan& plan, const batch::ResultLog& log) : plan_(plan), log_(log) {}

    Unchanged run() {
        const std::span tasks(plan_.work.tasks);
        Unchanged found;
        found.outcomes.reserve(tasks.size());
        for (std::size_t first = 0; first < tasks.size(); first += cache::rows_a_transaction) {
            look_at(tasks.subspan(first, std::min(cache::rows_a_transaction, tasks.size() - first)), found);
        }
        found.memory_used = memories_.count_used();
        // The entries in use could not be added up with those that a worker counts.
        if (found.memory_used > 0 && uses_.size() < tasks.size()) {
            return {decltype(found.outcomes)(tasks.size())};
        }
        if (!plan_.settings.dry_run) {
            store_.count_uses(std::move(uses_));
        }
        return found;
    }

private:
    void look_at(std::span<const batch::Task> tasks, Unchanged& found) {
        std::vector<std::string> sources;
        std::vector<std::string> results;
        for (const batch::Task& task : tasks) {
            sources.push_back(task.source.path.native());
            results.push_back(root_ + task.result.native());
        }
        const std::vector<std::string> source_digests = digests_.recall(sources, cache::Stamp::Links::followed);
        const std::vector<std::string> result_digests = digests_.recall(results, cache::Stamp::Links::not_followed);
        std::vector<std::string> keys;
        keys.reserve(tasks.size());
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            keys.push_back(key_if_current(tasks[index], source_digests[index], result_digests[index]));
        }
        std::vector<std::optional<cache::FileRecord>> records = store_.peek_all(keys);
        for (std::size_t index = 0; index < tasks.size(); ++index) {
            std::optional<cache::FileRecord>& record = records[index];
            const bool is_stored = record && record->result_sha256 == result_digests[index];
            found.outcomes.push_back(is_stored ? use(std::move(*record)) : std::nullopt);
        }
    }

    /// Empty unless the output folder says that the result is the wanted one.
    std::string key_if_current(const batch::Task& task, const std::string& source, const std::string& result) {
        if (source.empty() || result.empty() || !task.source.problem.empty() ||
            batch::is_too_fresh(task.source.path, plan_.settings.min_age)) {
            return "";
        }
        std::string memory_stamp;
        if (const memory::Memory& memory = memories_.of(task.edition.language); !memory.empty()) {
            const auto passages = passage_lists_.find(keys_.of_passages(source, task.edition));
            if (!passages) {
                return "";
            }
            memory_stamp = memory.stamp_for(*passages);
        }
        batch::ResultLog::Entry entry{result, keys_.of_result(source, task.edition, memory_stamp),
                                      batch::ResultLog::Standing::receipted};
        return log_.ends_with(task.result, entry) ? std::move(entry.key) : "";
    }

    std::optional<batch::Outcome> use(cache::FileRecord record) {
        const bool is_outdated = plan_.is_laid_out_here && record.version < rewrite::result_version;
        if (is_outdated && plan_.settings.refresh) {
            return std::nullopt;
        }
        uses_.push_back({std::move(record.key), record.requests, record.characters});
        return batch::Outcome{.status = Status::cached,
                              .pages = record.pages,
                              .has_result = true,
                              .findings = std::move(record.findings),
                              .is_outdated = is_outdated,
                              .replaces_result = true,
                              .cached_characters = static_cast<std::uint64_t>(record.characters)};
    }

    const Plan& plan_;
    const batch::ResultLog& log_;
    std::string root_ = batch::absolute_path(plan_.settings.output_dir) / "";
    cache::Database database_{plan_.settings.cache_dir};
    cache::FileStore store_{database_};
    cache::Digests digests_{database_};
    cache::PassageLists passage_lists_{database_};
    text::Glossaries glossaries_{plan_.work.terms};
    memory::Memories memories_{plan_.work.memory};
    batch::ResultKeys keys_{plan_.settings, plan_.service,      glossaries_,
                            store_,         plan_.settings.ocr, plan_.is_laid_out_here};
    std::vector<cache::FileStore::Use> uses_;
};

}  // namespace

Unchanged find_unchanged(const Plan& plan) {
    const batch::ResultLog log(plan.settings.output_dir);
    if (plan.settings.redo || log.empty()) {
        return {std::vector<std::optional<batch::Outcome>>(plan.work.tasks.size())};
    }
    return Search(plan, log).run();
}

}  // namespace pdftx::job
