#include "pdftx/cli/values.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>

#include <fmt/core.h>

#include "pdftx/base/error.hpp"

namespace pdftx::cli {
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

std::string folded(std::string_view text) {
    std::string result(trim(text));
    std::ranges::transform(result, result.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return result;
}

}  // namespace

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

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
    const std::string_view digits = trim(text);
    int number = 0;
    const auto [end, error] = std::from_chars(digits.begin(), digits.end(), number);
    if (error != std::errc() || end != digits.end() || number < least || number > most) {
        throw UsageError(fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
    }
    return number;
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
    return text::Language::parse(text);
}

}  // namespace pdftx::cli
