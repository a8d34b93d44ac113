#pragma once

#include <set>
#include <span>
#include <vector>

#include "pdf/document.hpp"
#include "pdftx/finding.hpp"

namespace pdftx::rewrite {

/// Adds a `check` for each of the pages, which count from 0.
void check_pages(std::vector<Finding>& findings, std::span<const int> pages, const std::string& kind,
                 const std::string& message);

/// One for each package to install.
void check_missing_characters(std::vector<Finding>& findings, const std::set<char32_t>& missing);

void note_withdrawn(std::vector<Finding>& findings, const pdf::Withdrawn& withdrawn);

}  // namespace pdftx::rewrite
