// What the rows and columns of a glossary file mean.
#include <algorithm>
#include <utility>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/text_file.hpp"
#include "text/glossary.hpp"
#include "text/table.hpp"

namespace pdftx::text {
namespace {

struct Columns {
    std::size_t source = 0;
    std::vector<std::pair<std::size_t, std::optional<Language>>> targets{{1, std::nullopt}};
    std::size_t language = 2;
};

struct Entry {
    int row = 0;
    Term term;
    std::optional<Language> language;
};

/// "en, zh, ja" or "English, Chinese". Three-letter codes would take "cat" and "run" for languages.
/// Columns that name no language, such as notes, are ignored.
std::optional<Columns> columns_of_languages(const Row& row) {
    Columns columns{.targets = {}, .language = no_column};
    bool has_source = false;
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        const std::string& cell = row.cells[column];
        const auto language = cell.size() == 3 ? std::nullopt : Language::from_tag_or_name(cell);
        if (language && std::exchange(has_source, true)) {
            columns.targets.emplace_back(column, language);
        } else if (language) {
            columns.source = column;
        }
    }
    // In "no,nein,de" the last is the language of a term, not a heading.
    if (row.cells.size() == 3 && columns.targets.size() == 1 && columns.targets[0].first == 2 &&
        row.column_headed({"note", "notes", "comment", "comments", "id", "context", "definition"}) == no_column) {
        return std::nullopt;
    }
    return columns.targets.empty() ? std::nullopt : std::optional(columns);
}

std::optional<Columns> named_columns(const Row& row) {
    const std::size_t source = row.column_headed({"source", "sourceterm", "sourcetext", "src", "term", "original"});
    const std::size_t target = row.column_headed({"target", "targetterm", "targettext", "tgt", "translation"});
    const std::size_t language =
        row.column_headed({"language", "lang", "locale", "targetlanguage", "targetlang", "tgtlang", "tgtlng"});
    return source == no_column || target == no_column
               ? std::nullopt
               : std::optional(Columns{source, {{target, std::nullopt}}, language});
}

/// Takes any title and header off the rows.
Columns take_header(std::vector<Row>& rows) {
    const auto top_end = rows.begin() + std::min(most_title_rows, std::ssize(rows));
    const auto first_pair = std::find_if(rows.begin(), top_end, [](const Row& row) { return row.filled() > 1; });
    for (auto row = first_pair; row != top_end; ++row) {
        auto columns = named_columns(*row);
        if (!columns && row == first_pair) {
            columns = columns_of_languages(*row);
        }
        if (columns) {
            rows.erase(rows.begin(), row + 1);
            return *columns;
        }
    }
    if (first_pair != top_end && first_pair != rows.begin()) {
        log_info("the glossary's row {} has no translation, and is taken for a title", rows.front().number);
        rows.erase(rows.begin(), first_pair);
    }
    return {};
}

std::vector<Entry> entries_of(std::vector<Row> rows) {
    const Columns columns = take_header(rows);
    std::vector<Entry> entries;
    for (const Row& row : rows) {
        const std::string tag = row.at(columns.language);
        const std::optional<Language> language = tag.empty() ? std::nullopt : Language::from_tag_or_name(tag);
        if (!tag.empty() && !language) {
            throw UsageError(
                fmt::format("row {}: '{}' is not a language; quote a term that holds the separator, or "
                            "name the columns source, target and language in a header row",
                            row.number, tag));
        }
        const std::size_t before = entries.size();
        for (const auto& [column, headed] : columns.targets) {
            if (!row.at(column).empty()) {
                entries.push_back({row.number, {row.at(columns.source), row.at(column)}, headed ? headed : language});
            }
        }
        if (entries.size() == before || row.at(columns.source).empty()) {
            throw UsageError(
                fmt::format("row {} needs a term and its translation; repeat a term to keep it as it is", row.number));
        }
    }
    return entries;
}

/// For pt-PT, the order is: pt-PT, pt, pt-BR, any language.
constexpr int closest = 4;

int closeness(const Entry& entry, const Language& target) {
    if (!entry.language || !entry.language->reads_as(target)) {
        return entry.language ? 0 : 1;
    }
    return entry.language == target ? closest : entry.language->tag() == target.base() ? 3 : 2;
}

std::vector<Term> terms_for(const std::vector<Entry>& entries, const Language& target) {
    std::map<std::string_view, const Entry*> chosen;
    for (int wanted = closest; wanted > 0; --wanted) {
        for (const Entry& entry : entries) {
            const Entry* known =
                closeness(entry, target) == wanted ? chosen.emplace(entry.term.source, &entry).first->second : &entry;
            if (known->term != entry.term && known->language == entry.language) {
                throw UsageError(fmt::format("rows {} and {} translate '{}' differently; keep one", known->row,
                                             entry.row, entry.term.source));
            }
        }
    }
    std::vector<Term> terms;
    for (const auto& [source, entry] : chosen) {
        terms.push_back(entry->term);
    }
    return terms;
}

}  // namespace

TermsByLanguage read_glossary(const std::filesystem::path& file, std::span<const Language> targets) {
    const std::string text = read_text_file(file, "glossary");
    try {
        const std::vector<Entry> entries = entries_of(read_table(text));
        TermsByLanguage terms;
        for (const Language& target : targets) {
            terms[target.tag()] = terms_for(entries, target);
            if (terms[target.tag()].empty()) {
                log_info("the glossary has no term for {}", target.name());
            }
        }
        return terms;
    } catch (const UsageError& error) {
        throw UsageError(fmt::format("the glossary {}: {}", file.string(), error.what()));
    }
}

}  // namespace pdftx::text
