// Values as users type them. Every parser throws UsageError, saying what it expected.
#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <string_view>

#include "base/text_file.hpp"
#include "batch/shard.hpp"
#include "rewrite/page_layout.hpp"
#include "rewrite/selection.hpp"
#include "text/language.hpp"
#include "translate/price.hpp"

namespace pdftx::config {

/// true, yes, on or 1, and their opposites, in any letter case.
bool parse_switch(std::string_view text);

int parse_number(std::string_view text, int least, int most);

/// A whole number from 0, which may be far larger than an int.
std::uint64_t parse_count(std::string_view text);

/// So many a second: above zero, and perhaps a fraction.
double parse_rate(std::string_view text);

/// Money, from 0.
double parse_amount(std::string_view text);

/// "20", or "0.27,1.10" for tokens.
translate::Price parse_price(std::string_view text);

/// The values of an option that may be repeated.
std::vector<std::string> parse_lines(std::string_view text);

/// "2/8".
batch::Shard parse_shard(std::string_view text);

/// "250ms", "90s", "10m", "1.5h", "7d" or "2w". A bare number is seconds.
std::chrono::milliseconds parse_duration(std::string_view text);
std::chrono::milliseconds parse_positive_duration(std::string_view text);

/// "500MB", "4G" or "1.5 GiB", in bytes. The units are powers of 1,024, and one must be given.
std::int64_t parse_memory_size(std::string_view text);

/// Refuses an empty one, which is usually an unset shell variable.
std::filesystem::path parse_path(std::string_view text);

/// Nothing for "auto".
std::optional<text::Language> parse_source_language(std::string_view text);

/// "zh,ja, de": each language once.
std::vector<text::Language> parse_targets(std::string_view text);

/// "1-3,7-", or "all".
rewrite::PageRanges parse_pages(std::string_view text);

/// "references,tables", or "none".
rewrite::SkippedRoles parse_skipped(std::string_view text);

/// "mono,side-by-side": each layout once.
std::vector<rewrite::Layout> parse_layouts(std::string_view text);

/// The items between commas, without blanks. Throws UsageError if there is none.
std::vector<std::string> parse_list(std::string_view text);

/// Drops a URL's user and password, and its query, where keys are also put.
std::string without_credentials(std::string url);

}  // namespace pdftx::config
