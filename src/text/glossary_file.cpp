// What the rows and columns of a glossary file mean.
#include <algorithm>
#include <cctype>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/text_file.hpp"
#include "text/glossary.hpp"
#include "text/table.hpp"

namespace pdftx::text {
namespace {

/// A header stands within this many rows of the top.
constexpr std::ptrdiff_t most_title_rows = 10;
constexpr std::size_t absent = ~std::size_t{0};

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

std::size_t column_headed(const Row& row, std::initializer_list<std::string_view> names) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
        std::string letters;
        for (const unsigned char byte : row.cells[column]) {
            letters.append(std::isalpha(byte) != 0 ? 1 : 0, static_cast<char>(std::tolower(byte)));
        }
        if (std::ranges::find(names, letters) != names.end()) {
            return column;
        }
    }
    return absent;
}

std::optional<Language> language_in(const std::string& cell) {
    const auto tagged = Language::try_parse(cell);
    return tagged ? tagged : Language::named(cell);
}

/// "en, zh, ja" or "English, Chinese". Three-letter codes would take "cat" and "run" for languages.
std::optional<Columns> columns_of_languages(const Row& row) {
    Columns columns{.targets = {}, .language = absent};
    for (std::size_t column = 0; column < row.filled(); ++column) {
        const std::string& cell = row.cells[column];
        const auto language = cell.size() == 3 ? std::nullopt : language_in(cell);
        if (!language) {
            return std::nullopt;
        }
        if (column > 0) {
            columns.targets.emplace_back(column, language);
        }
    }
    return columns.targets.empty() ? std::nullopt : std::optional(columns);
}

std::optional<Columns> named_columns(const Row& row) {
    const std::size_t source = column_headed(row, {"source", "sourceterm", "sourcetext", "src", "term", "original"});
    const std::size_t target = column_headed(row, {"target", "targetterm", "targettext", "tgt", "translation"});
    const std::size_t language =
        column_headed(row, {"language", "lang", "locale", "targetlanguage", "targetlang", "tgtlang", "tgtlng"});
    return source == absent || target == absent ? std::nullopt
                                                : std::optional(Columns{source, {{target, std::nullopt}}, language});
}

/// Takes any title and header off the rows.
Columns take_header(std::vector<Row>& rows) {
    const auto top_end = rows.begin() + std::min(most_title_rows, std::ssize(rows));
    const auto first_pair = std::find_if(rows.begin(), top_end, [](const Row& row) { return row.filled() > 1; });
    for (auto row = first_pair; row != top_end; ++row) {
        auto columns = named_columns(*row);
        if (columns = columns || row != first_pair ? columns : columns_of_languages(*row); columns) {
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
        const std::optional<Language> language = tag.empty() ? std::nullopt : language_in(tag);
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
            if ((terms[target.tag()] = terms_for(entries, target)).empty()) {
                log_info("the glossary has no term for {}", target.name());
            }
        }
        return terms;
    } catch (const UsageError& error) {
        throw UsageError(fmt::format("the glossary {}: {}", file.string(), error.what()));
    }
}

}  // namespace pdftx::text
