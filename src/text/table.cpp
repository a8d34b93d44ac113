#include "text/table.hpp"

#include <algorithm>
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
    std::vector<Row> rows{{.number = 1}};
    bool has_open_quote = false;

    [[nodiscard]] std::ptrdiff_t pairs() const {
        return std::ranges::count_if(rows, [](const Row& row) { return row.filled() > 1; });
    }
};

std::string tidied(std::string_view cell) {
    UErrorCode status = U_ZERO_ERROR;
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
        static_cast<Reading*>(reading)->rows.back().cells.push_back(tidied({static_cast<char*>(cell), size}));
    };
    const auto end_row = [](int /*line_end*/, void* reading) {
        std::vector<Row>& rows = static_cast<Reading*>(reading)->rows;
        rows.push_back({.number = rows.back().number + 1});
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
    Reading best = read_with('\t', text);
    char rival = 0;
    for (const char separator : {',', ';', '|'}) {
        if (Reading reading = read_with(separator, text); reading.pairs() > best.pairs()) {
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
    return best;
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
