// Views of a result's findings.
#pragma once

#include <span>
#include <vector>

#include "pdftx/finding.hpp"

namespace pdftx {

/// One sentence for each distinct message: "pages 1-3, 7: message".
std::vector<std::string> notices_of(std::span<const Finding> findings);

/// The document as a whole counts as one more page.
std::size_t pages_to_check(std::span<const Finding> findings);

/// The array that `--json` prints and the cache stores.
std::string findings_to_json(std::span<const Finding> findings);
std::vector<Finding> findings_from_json(const std::string& json);

}  // namespace pdftx
