// A table as a spreadsheet exports it, whichever separator it chose.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pdftx::text {

/// A header stands within this many rows of the top.
constexpr std::ptrdiff_t most_title_rows = 10;

constexpr std::size_t no_column = ~std::size_t{0};

struct Row {
    int number = 0;  ///< As the spreadsheet counts, from 1.
    int line = 0;    ///< Where it starts, as an editor counts.
    std::vector<std::string> cells;

    /// Empty past the row's end.
    [[nodiscard]] std::string at(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
    [[nodiscard]] std::size_t filled() const;

    /// The first cell whose letters, in lower case, are one of these.
    [[nodiscard]] std::size_t column_headed(std::initializer_list<std::string_view> names) const;
};

/// Cells have tidy spaces and composed accents. Empty rows and columns are left out.
/// Throws UsageError for an unclosed quote, or when two separators fit equally well.
std::vector<Row> read_table(std::string_view text);

/// A cell that a spreadsheet would take for a formula gets an apostrophe before it, which `read_table` takes off.
std::string csv_row(std::initializer_list<std::string_view> cells);

/// With the byte-order mark by which spreadsheets know UTF-8.
inline std::string csv_header(std::initializer_list<std::string_view> cells) {
    return "\xEF\xBB\xBF" + csv_row(cells);
}

}  // namespace pdftx::text
