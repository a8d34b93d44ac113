// What a run did, for people and as JSON. Scripts rely on the JSON: add fields, but never change one.
#pragma once

#include "job/run.hpp"

namespace pdftx::cli {

/// "1 page", "2 pages".
std::string counted(std::size_t count, std::string_view noun);

std::string money(double amount);

/// Each gives whole lines.
std::string to_text(const job::Totals& summary, bool is_dry_run);
std::string to_json(const job::Totals& summary, bool is_dry_run);
std::string to_json(const FileResult& file);

}  // namespace pdftx::cli
