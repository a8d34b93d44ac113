#pragma once

#include <set>
#include <span>
#include <string_view>
#include <vector>

#include "pdf/document.hpp"
#include "rewrite/rewriter.hpp"

namespace pdftx::rewrite {

/// Adds "pages 1-3, 7: what", unless there are no pages. They are given in order, counting from 0.
void note_pages(std::vector<Notice>& notices, std::span<const int> pages, std::string_view what);

/// One notice for each package to install.
void note_missing_characters(std::vector<Notice>& notices, const std::set<char32_t>& missing);

void note_withdrawn(std::vector<Notice>& notices, const pdf::Withdrawn& withdrawn);

}  // namespace pdftx::rewrite
