#include "config/values.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <sstream>

#include <fmt/core.h>
#include <unicode/locid.h>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "net/endpoint.hpp"

namespace pdftx::config {
namespace {

using namespace std::chrono_literals;

struct Unit {
    std::string_view suffix;
    std::chrono::milliseconds length;
};

constexpr std::array units = {Unit{"ms", 1ms},   Unit{"", 1s},  Unit{"s", 1s},  Unit{"m", 1min},
                              Unit{"min", 1min}, Unit{"h", 1h}, Unit{"d", 24h}, Unit{"w", 7 * 24h}};

/// Keeps sums with the clock's time far from overflow.
constexpr std::chrono::years longest_duration{100};

constexpr std::array<std::pair<std::string_view, double>, 3> memory_units{
    {{"m", 0x1p20}, {"g", 0x1p30}, {"t", 0x1p40}}};
constexpr double least_memory = 0x1p20;
constexpr double most_memory = 0x1p50;

constexpr double lowest_rate = 0.00001;  // About one a day.
constexpr double highest_rate = 1'000'000;
constexpr int most_shards = 100'000;

/// The ranges go into file names, which hold 255 bytes.
constexpr std::size_t longest_page_list = 120;

/// Nothing unless all of the text is one number.
template <typename Number>
std::optional<Number> read_number(std::string_view text) {
    const std::string_view digits = trim(text);
    Number number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    return error == std::errc() && end == digits.end() ? std::optional(number) : std::nullopt;
}

std::string folded(std::string_view text) {
    return ascii_lower(trim(text));
}

rewrite::PageRanges::Range parse_range(std::string_view text) {
    const std::size_t dash = text.find('-');
    const auto page = [](std::string_view digits, int if_left_out) {
        return trim(digits).empty() ? if_left_out : read_number<int>(digits).value_or(0);
    };
    const int first = page(text.substr(0, dash), 1);
    const int last =
        dash == std::string_view::npos ? first : page(text.substr(dash + 1), rewrite::PageRanges::to_the_end);
    if (first < 1 || last < first || text == "-") {
        throw UsageError(
            fmt::format("'{}' is not a page or a rising range of pages; they count from 1, as in 1-3,7-", text));
    }
    return {first, last};
}

/// People type a language's name, or its country's code: "Chinese", "jp".
std::optional<text::Language> language_meant_by(std::string_view typed) {
    const std::string word(trim(typed));
    if (word.size() != 2) {
        return text::Language::named(word);
    }
    UErrorCode status = U_ZERO_ERROR;
    icu::Locale country("und", word.c_str());
    for (const char* const* code = icu::Locale::getISOCountries(); *code != nullptr; ++code) {
        if (std::string_view(*code) == country.getCountry()) {
            country.addLikelySubtags(status);
            return text::Language::try_parse(country.getLanguage());
        }
    }
    return std::nullopt;
}

text::Language parse_language(std::string_view typed) {
    if (const auto meant = text::Language::try_parse(typed) ? std::nullopt : language_meant_by(typed)) {
        throw UsageError(
            fmt::format("\"{}\" is not a language tag; for {}, write {}", typed, meant->name(), meant->tag()));
    }
    return text::Language::parse(typed);
}

}  // namespace

bool parse_switch(std::string_view text) {
    const std::string word = folded(text);
    if (word == "true" || word == "yes" || word == "on" || word == "1") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off" || word == "0") {
        return false;
    }
    throw UsageError(fmt::format("'{}' is neither true nor false", text));
}

int parse_number(std::string_view text, int least, int most) {
    const auto number = read_number<int>(text);
    if (!number || *number < least || *number > most) {
        throw UsageError(fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
    }
    return *number;
}

std::uint64_t parse_count(std::string_view text) {
    if (const auto count = read_number<std::uint64_t>(text)) {
        return *count;
    }
    throw UsageError(fmt::format("'{}' is not a whole number in plain digits, such as 500000", text));
}

double parse_rate(std::string_view text) {
    if (const auto rate = read_number<double>(text); rate && *rate >= lowest_rate && *rate <= highest_rate) {
        return *rate;
    }
    throw UsageError(
        fmt::format("'{}' is not a number from {:.5f} to {:.0f}, such as 20 or 0.05", text, lowest_rate, highest_rate));
}

double parse_amount(std::string_view text) {
    constexpr double most = 1e12;
    if (const auto amount = read_number<double>(text); amount && *amount >= 0 && *amount <= most) {
        return *amount;
    }
    throw UsageError(fmt::format("'{}' is not an amount such as 20 or 0.27, with a point and no currency", text));
}

translate::Price parse_price(std::string_view text) {
    const std::size_t comma = text.find(',');
    return comma == std::string_view::npos
               ? translate::Price{parse_amount(text)}
               : translate::Price{0, parse_amount(text.substr(0, comma)), parse_amount(text.substr(comma + 1))};
}

std::vector<std::string> parse_lines(std::string_view text) {
    std::vector<std::string> lines;
    std::istringstream stream{std::string(text)};
    for (std::string line; std::getline(stream, line);) {
        lines.insert(lines.end(), line.empty() ? 0 : 1, line);
    }
    return lines;
}

batch::Shard parse_shard(std::string_view text) {
    const std::size_t slash = text.find('/');
    const int index = read_number<int>(text.substr(0, slash)).value_or(-1);
    const int count = slash == std::string_view::npos ? 0 : read_number<int>(text.substr(slash + 1)).value_or(0);
    if (index < 0 || index >= count || count > most_shards) {
        throw UsageError(fmt::format("'{}' is not I/N with I from 0 to N-1 and N up to {}; four shards are 0/4 to 3/4",
                                     text, most_shards));
    }
    return {index, count};
}

std::chrono::milliseconds parse_duration(std::string_view text) {
    const std::string lower = folded(text);
    const std::string_view typed = lower;
    double amount = 0;
    const auto [end, error] = std::from_chars(typed.begin(), typed.end(), amount, std::chars_format::fixed);
    const auto* unit = std::ranges::find(units, trim({end, typed.end()}), &Unit::suffix);
    if (error != std::errc() || unit == units.end() || !(amount >= 0)) {
        throw UsageError(fmt::format("'{}' is not a length of time such as 90s, 10m or 7d", text));
    }
    if (amount * unit->length > longest_duration) {
        throw UsageError(fmt::format("'{}' is over the limit of {} years", text, longest_duration.count()));
    }
    return std::chrono::round<std::chrono::milliseconds>(amount * unit->length);
}

std::int64_t parse_memory_size(std::string_view text) {
    const std::string lower = folded(text);
    const std::string_view typed = lower;
    double amount = 0;
    const auto [end, error] = std::from_chars(typed.begin(), typed.end(), amount, std::chars_format::fixed);
    const std::string_view unit = trim({end, typed.end()});
    for (const auto& [letter, bytes] : memory_units) {
        const bool is_named = unit == letter || unit == std::string(letter) + "b" || unit == std::string(letter) + "ib";
        if (error == std::errc() && is_named && amount * bytes >= least_memory && amount * bytes <= most_memory) {
            return static_cast<std::int64_t>(amount * bytes);
        }
    }
    throw UsageError(fmt::format("'{}' is not a size from 1MB to 1024TB, such as 500MB or 4GB", text));
}

std::chrono::milliseconds parse_positive_duration(std::string_view text) {
    const std::chrono::milliseconds duration = parse_duration(text);
    if (duration == 0ms) {
        throw UsageError("it must be longer than zero");
    }
    return duration;
}

std::filesystem::path parse_path(std::string_view text) {
    if (text.empty()) {
        throw UsageError("the path is empty");
    }
    return text;
}

std::optional<text::Language> parse_source_language(std::string_view text) {
    if (folded(text) == "auto") {
        return std::nullopt;
    }
    return parse_language(text);
}

std::vector<text::Language> parse_targets(std::string_view text) {
    std::vector<text::Language> targets;
    for (const std::string& tag : parse_list(text)) {
        if (const auto language = parse_language(tag); std::ranges::count(targets, language) == 0) {
            targets.push_back(language);
        }
    }
    return targets;
}

rewrite::PageRanges parse_pages(std::string_view text) {
    if (folded(text) == "all") {
        return {};
    }
    std::vector<rewrite::PageRanges::Range> ranges;
    for (const std::string& range : parse_list(text)) {
        ranges.push_back(parse_range(range));
    }
    rewrite::PageRanges pages(std::move(ranges));
    if (pages.to_string().size() > longest_page_list) {
        throw UsageError(
            fmt::format("it is over the limit of {} characters, since it goes into file names", longest_page_list));
    }
    return pages;
}

rewrite::SkippedRoles parse_skipped(std::string_view text) {
    rewrite::SkippedRoles skipped;
    for (const std::string& kind : parse_list(folded(text))) {
        if (kind != "none" && !skipped.add(kind)) {
            throw UsageError(fmt::format("'{}' is not one of references, tables, figures and headers", kind));
        }
    }
    return skipped;
}

std::vector<rewrite::Layout> parse_layouts(std::string_view text) {
    std::vector<rewrite::Layout> layouts;
    for (std::string name : parse_list(folded(text))) {
        std::ranges::replace(name, '_', '-');
        const auto* layout =
            std::ranges::find(rewrite::all_layouts, name, [](rewrite::Layout known) { return name_of(known); });
        if (layout == rewrite::all_layouts.end()) {
            throw UsageError(fmt::format("'{}' is not one of mono, side-by-side and alternate", name));
        }
        if (std::ranges::count(layouts, *layout) == 0) {
            layouts.push_back(*layout);
        }
    }
    return layouts;
}

std::vector<std::string> parse_list(std::string_view text) {
    std::vector<std::string> items;
    std::istringstream input{std::string(text)};
    for (std::string item; std::getline(input, item, ',');) {
        if (!trim(item).empty()) {
            items.emplace_back(trim(item));
        }
    }
    if (items.empty()) {
        throw UsageError("it is empty");
    }
    return items;
}

std::string without_credentials(std::string url) {
    if (net::is_web_url(url)) {
        return net::Endpoint(url, "").name();
    }
    const std::size_t scheme_end = url.find("://");
    const std::size_t host = scheme_end == std::string::npos ? 0 : scheme_end + std::string_view("://").size();
    if (const std::size_t at = url.rfind('@'); at != std::string::npos && at >= host) {
        url.erase(host, at + 1 - host);
    }
    return url.substr(0, url.find('?'));
}

}  // namespace pdftx::config
