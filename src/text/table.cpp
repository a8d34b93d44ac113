#include "text/table.hpp"

#include <algorithm>
#include <cctype>
#include <memory>

#include <csv.h>
#include <fmt/format.h>
#include <unicode/normalizer2.h>

#include "base/error.hpp"
#include "text/edit.hpp"

namespace pdftx::text {
namespace {

/// Excel's way of naming the separator, on a line of its own.
constexpr std::string_view separator_hint = "sep=";

struct Reading {
    char separator = 0;
    std::vector<Row> rows{{.number = 1, .line = 1}};
    int line = 1;
    bool has_open_quote = false;

    [[nodiscard]] std::ptrdiff_t pairs() const {
        return std::ranges::count_if(rows, [](const Row& row) { return row.filled() > 1; });
    }
};

bool looks_like_formula(std::string_view cell) {
    const std::size_t first = cell.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@").find(cell[first]) != std::string_view::npos;
}

std::string tidied(std::string_view cell) {
    cell.remove_prefix(cell.starts_with('\'') && looks_like_formula(cell) ? 1 : 0);
    UErrorCode status = U_ZERO_ERROR;
    const bool is_tidy = !cell.starts_with(' ') && !cell.ends_with(' ') && cell.find("  ") == std::string_view::npos &&
                         std::ranges::none_of(cell, [](unsigned char byte) { return byte < ' '; }) &&
                         cell.find("\u00A0") == std::string_view::npos && cell.find("\u3000") == std::string_view::npos;
    if (is_tidy && icu::Normalizer2::getNFCInstance(status)->isNormalizedUTF8(cell, status) != 0) {
        return std::string(cell);
    }
    icu::UnicodeString text = icu::UnicodeString::fromUTF8(cell).findAndReplace(u"\u00A0", u" ");
    Piece piece;
    icu::Normalizer2::getNFCInstance(status)->normalize(text.trim(), status).toUTF8String(piece.text);
    return with_tidy_spaces({{piece}}).plain_text();
}

Reading read_with(char separator, std::string_view text) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, void (*)(csv_parser*)> release(&parser, csv_free);
    csv_set_delim(&parser, separator);
    csv_set_space_func(&parser, [](unsigned char byte) { return byte == ' ' ? 1 : 0; });
    const auto add_cell = [](void* cell, std::size_t size, void* reading) {
        const std::string_view content(static_cast<char*>(cell), size);
        static_cast<Reading*>(reading)->rows.back().cells.push_back(tidied(content));
        static_cast<Reading*>(reading)->line += static_cast<int>(std::ranges::count(content, '\n'));
    };
    const auto end_row = [](int /*line_end*/, void* reading) {
        std::vector<Row>& rows = static_cast<Reading*>(reading)->rows;
        rows.push_back({.number = rows.back().number + 1, .line = ++static_cast<Reading*>(reading)->line});
    };
    Reading reading{.separator = separator};
    csv_parse(&parser, text.data(), text.size(), add_cell, end_row, &reading);
    // A stray quote inside a cell is text; only one that swallows the rest of the file is an error.
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    reading.has_open_quote = csv_fini(&parser, add_cell, end_row, &reading) != 0;
    return reading;
}

Reading read_with_best_separator(std::string_view text) {
    if (text.starts_with(separator_hint) && text.size() > separator_hint.size()) {
        return read_with(text[separator_hint.size()], text);
    }
    constexpr std::size_t enough_to_tell = 200'000;
    const std::string_view sample = text.substr(0, enough_to_tell);
    Reading best = read_with('\t', sample);
    char rival = 0;
    for (const char separator : {',', ';', '|'}) {
        if (Reading reading = read_with(separator, sample); reading.pairs() > best.pairs()) {
            best = std::move(reading);
            rival = 0;
        } else if (reading.pairs() == best.pairs() && best.separator != '\t') {
            rival = separator;
        }
    }
    if (rival != 0) {
        throw UsageError(fmt::format("its cells could be separated by '{}' or by '{}'; add a header row, or quotes",
                                     best.separator, rival));
    }
    return sample.size() == text.size() ? best : read_with(best.separator, text);
}

void drop_empty_columns(std::vector<Row>& rows) {
    std::vector<bool> is_used;
    for (const Row& row : rows) {
        is_used.resize(std::max(is_used.size(), row.cells.size()));
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            is_used[column] = is_used[column] || !row.cells[column].empty();
        }
    }
    for (Row& row : rows) {
        std::vector<std::string> kept;
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            if (is_used[column]) {
                kept.push_back(std::move(row.cells[column]));
            }
        }
        row.cells = std::move(kept);
    }
}

}  // namespace

std::size_t Row::filled() const {
    return cells.size() - std::ranges::count(cells, "");
}

std::size_t Row::column_headed(std::initializer_list<std::string_view> names) const {
    for (std::size_t column = 0; column < cells.size(); ++column) {
        std::string letters;
        for (const unsigned char byte : cells[column]) {
            letters.append(std::isalpha(byte) != 0 ? 1 : 0, static_cast<char>(std::tolower(byte)));
        }
        if (std::ranges::find(names, letters) != names.end()) {
            return column;
        }
    }
    return no_column;
}

std::string csv_row(std::initializer_list<std::string_view> cells) {
    std::string row;
    for (const std::string_view cell : cells) {
        const std::string guarded = (looks_like_formula(cell) ? "'" : "") + std::string(cell);
        std::string quoted(2 * guarded.size() + 2, '\0');
        quoted.resize(csv_write(quoted.data(), quoted.size(), guarded.data(), guarded.size()));
        row += (row.empty() ? "" : ",") +
               (guarded.find_first_of("\",;|\t\n ") == std::string::npos && !guarded.empty() ? guarded : quoted);
    }
    return row + "\r\n";
}

std::vector<Row> read_table(std::string_view text) {
    Reading reading = read_with_best_separator(text);
    std::vector<Row>& rows = reading.rows;
    if (reading.has_open_quote) {
        throw UsageError(fmt::format("row {} opens a quote that is never closed", rows.back().number));
    }
    std::erase_if(rows, [](const Row& row) { return row.filled() == 0 || row.at(0).starts_with(separator_hint); });
    drop_empty_columns(rows);
    return std::move(rows);
}

}  // namespace pdftx::text
