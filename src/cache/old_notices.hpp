#pragma once

#include <vector>

#include "pdftx/finding.hpp"

namespace pdftx::cache {

/// Adds the findings behind a sentence that version 1 of the database stored, such as "pages 1-3, 7: some type…".
void add_old_notice(const std::string& notice, std::vector<Finding>& findings);

}  // namespace pdftx::cache
