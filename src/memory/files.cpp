#include "memory/files.hpp"

#include <unordered_map>

#include <fmt/core.h>

#include "base/error.hpp"
#include "base/text_file.hpp"
#include "memory/formats.hpp"
#include "memory/passages.hpp"
#include "text/edit.hpp"
#include "text/written_form.hpp"

namespace pdftx::memory {
namespace {

constexpr std::size_t most_entries = 1'000'000;
constexpr std::size_t largest_file = 500'000'000;

/// Thrown past the readers, since it names its own place.
struct EntryError : UsageError {
    using UsageError::UsageError;
};

void require_formulas(const text::Segment& source, const text::Segment& target, const std::string& where) {
    if (text::placeholders_of(source) != text::placeholders_of(target)) {
        throw EntryError(
            fmt::format("the memory {}: the target must have each of its source's formulas, such as {{1}}, "
                        "exactly once",
                        where));
    }
}

/// The entries for one target. Those for its very tag win over those for its language.
class Collection {
public:
    void add(Entry entry, const text::Segment& source, int closeness) {
        const auto [known, is_new] = by_wording_.try_emplace(digest_of(source), entries.size(), closeness);
        auto& [index, known_closeness] = known->second;
        if (is_new) {
            entries.push_back(std::move(entry));
        } else if (closeness > known_closeness) {
            entries[index] = std::move(entry);
            known_closeness = closeness;
        } else if (closeness == known_closeness && text::wording_of(text::from_written(entries[index].target)) !=
                                                       text::wording_of(text::from_written(entry.target))) {
            throw EntryError(fmt::format("the memory {} and {} translate the same text differently; keep one",
                                         entries[index].where, entry.where));
        }
    }

    std::vector<Entry> entries;

private:
    std::unordered_map<Digest, std::pair<std::size_t, int>> by_wording_;
};

class Collector {
public:
    explicit Collector(std::span<const text::Language> targets) : targets_(targets), collections_(targets.size()) {}

    /// A row without a target is one that nobody has translated yet.
    void take(const std::filesystem::path& file, Found found) {
        if (trim(found.target).empty()) {
            return;
        }
        const std::string where = fmt::format("{}, line {}", file.native(), found.line);
        if (++count_ > most_entries) {
            throw UsageError(fmt::format("it is over the limit of {} entries", most_entries));
        }
        if (trim(found.source).empty()) {
            throw EntryError(fmt::format("the memory {}: the target has no source", where));
        }
        const text::Segment source = text::from_written(found.source);
        if (found.source.find('{') != std::string::npos || found.target.find('{') != std::string::npos) {
            require_formulas(source, text::from_written(found.target), where);
        }
        const std::vector<int>& closeness = closeness_of(found.language, where);
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            if (closeness[target] > 0) {
                collections_[target].add({found.source, found.target, where}, source, closeness[target]);
            }
        }
    }

    EntriesByLanguage finish() {
        EntriesByLanguage all;
        for (std::size_t target = 0; target < targets_.size(); ++target) {
            all[targets_[target].tag()] = std::move(collections_[target].entries);
        }
        return all;
    }

private:
    const std::vector<int>& closeness_of(const std::string& tag, const std::string& where) {
        const auto [known, is_new] = closeness_.try_emplace(tag);
        if (!is_new) {
            return known->second;
        }
        const std::optional<text::Language> language = text::Language::from_tag_or_name(tag);
        if (!language && (!tag.empty() || targets_.size() > 1)) {
            throw EntryError(fmt::format("the memory {}: {}", where,
                                         tag.empty() ? "with several targets, each entry must name its language"
                                                     : "'" + tag + "' is not a language"));
        }
        for (const text::Language& target : targets_) {
            known->second.push_back(!language || language == target ? 2 : language->reads_as(target) ? 1 : 0);
        }
        return known->second;
    }

    std::span<const text::Language> targets_;
    std::vector<Collection> collections_;
    std::map<std::string, std::vector<int>> closeness_;  ///< To each target, by the tag as it is written.
    std::size_t count_ = 0;
};

}  // namespace

EntriesByLanguage read_memories(std::span<const std::filesystem::path> files, std::span<const text::Language> targets) {
    Collector collector(targets);
    for (const std::filesystem::path& file : files) {
        const std::string text = read_text_file(file, "memory", largest_file);
        try {
            (trim(text).starts_with('<') ? read_xml : read_csv)(
                text, [&](Found found) { collector.take(file, std::move(found)); });
        } catch (const EntryError&) {
            throw;
        } catch (const UsageError& error) {
            throw UsageError(fmt::format("the memory {}: {}", file.native(), error.what()));
        }
    }
    return collector.finish();
}

}  // namespace pdftx::memory
