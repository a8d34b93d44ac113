// A table as a spreadsheet exports it, whichever separator it chose.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pdftx::text {

struct Row {
    int number = 0;  ///< As the spreadsheet counts, from 1.
    std::vector<std::string> cells;

    /// Empty past the row's end.
    [[nodiscard]] std::string at(std::size_t column) const { return column < cells.size() ? cells[column] : ""; }
    [[nodiscard]] std::size_t filled() const;
};

/// Cells have tidy spaces and composed accents. Empty rows and columns are left out.
/// Throws UsageError for an unclosed quote, or when two separators fit equally well.
std::vector<Row> read_table(std::string_view text);

}  // namespace pdftx::text
