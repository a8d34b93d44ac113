#include <algorithm>

#include "base/error.hpp"
#include "memory/formats.hpp"
#include "text/table.hpp"

namespace pdftx::memory {

void read_csv(std::string_view text, const Take& take) {
    const std::vector<text::Row> rows = text::read_table(text);
    const auto top_end = rows.begin() + std::min(text::most_title_rows, std::ssize(rows));
    const auto header = std::find_if(rows.begin(), top_end, [](const text::Row& row) {
        return row.column_headed({"source"}) != text::no_column && row.column_headed({"target"}) != text::no_column;
    });
    if (header == top_end && !rows.empty()) {
        throw UsageError("it needs a header row with the columns source and target");
    }
    const auto column = [&](std::string_view name) { return rows.empty() ? 0 : header->column_headed({name}); };
    const std::size_t source = column("source");
    const std::size_t target = column("target");
    const std::size_t language = column("language");
    for (auto row = header; row != rows.end(); ++row) {
        if (row != header) {
            take({row->at(source), row->at(target), row->at(language), row->line});
        }
    }
}

}  // namespace pdftx::memory
