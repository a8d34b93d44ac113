// What a run did, for people and as JSON. Scripts rely on the JSON: add fields, but never change one.
#pragma once

#include "job/run.hpp"

namespace pdftx::cli {

/// Each gives whole lines.
std::string to_text(const job::Totals& summary, bool is_dry_run);
std::string to_json(const job::Totals& summary, bool is_dry_run);
std::string to_json(const FileResult& file);

}  // namespace pdftx::cli
