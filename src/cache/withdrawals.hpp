// A result that the store lacks may have been lost with the cache, or removed so that it is made again. These marks
// tell the two apart. They are empty files whose times count, so they need no room and outlive a damaged database.
#pragma once

#include <filesystem>
#include <string>

#include "cache/database.hpp"

namespace pdftx::cache {

/// From now on, no copy of this result that exists already may stand in for it. Throws RunError.
void withdraw_result(const Database& database, const std::string& key);

/// The same for every result.
void withdraw_all_results(const Database& database);

[[nodiscard]] bool is_withdrawn(const Database& database, const std::string& key,
                                std::filesystem::file_time_type written);

}  // namespace pdftx::cache
