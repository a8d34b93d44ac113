#include "words/read_numbers.hpp"

#include <array>

#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::words {
namespace {

using Text = std::u32string_view;

constexpr Text dashes = U"-‐‑‒–—−－";

bool is_currency(char32_t character) {
    return u_charType(static_cast<UChar32>(character)) == U_CURRENCY_SYMBOL;
}

/// Superscripts, subscripts and circled numbers.
bool is_small_figure(char32_t character) {
    return u_charType(static_cast<UChar32>(character)) == U_OTHER_NUMBER &&
           u_getNumericValue(static_cast<UChar32>(character)) >= 1;
}

std::vector<std::string_view> split(std::string_view spelling, std::string_view separators) {
    std::vector<std::string_view> groups;
    for (std::size_t at = 0; at <= spelling.size();) {
        const std::size_t end = std::min(spelling.find_first_of(separators, at), spelling.size());
        groups.push_back(spelling.substr(at, end - at));
        at = end + 1;
    }
    return groups;
}

/// By threes, or by twos before the last three as in India.
bool is_grouped(std::string_view whole) {
    const auto groups = split(whole, "., ");
    return groups.size() == 1 ||
           (!groups[0].empty() && groups[0].size() <= 3 && groups[0][0] != '0' && groups.back().size() == 3 &&
            std::all_of(groups.begin() + 1, groups.end() - 1, [&](std::string_view group) {
                return group.size() == groups[1].size() && (group.size() == 2 || group.size() == 3);
            }));
}

std::optional<Decimal> value_of(std::string_view spelling, const NumberStyle& style) {
    std::size_t point = spelling.find_last_of(".,");
    if (point != std::string_view::npos) {
        const bool is_repeated = spelling.find(spelling[point]) < point;
        const bool is_only_separator = spelling.find_first_of("., ") == point;
        const bool is_decimal_sign = (spelling[point] == ',') == style.has_decimal_comma();
        if (is_repeated || (is_only_separator && !is_decimal_sign && is_grouped(spelling))) {
            point = std::string_view::npos;
        }
    }
    if (!is_grouped(spelling.substr(0, point))) {
        return std::nullopt;
    }
    std::string digits(spelling);
    std::erase_if(digits, [](char byte) { return byte < '0'; });
    return Decimal(digits, point == std::string_view::npos ? 0 : -static_cast<int>(spelling.size() - point - 1));
}

/// The separator that joins the digits before `at` to those after it, or 0.
char separator_at(const Prose& prose, std::size_t at, bool may_group, const NumberStyle& style) {
    const char32_t character = prose.at(at);
    if (!is_digit(prose.at(at + 1))) {
        return 0;
    }
    if (is_one_of(character, U".．,٫")) {
        const bool is_comma = character == ',' || (character == U'٫' && style.has_decimal_comma());
        return is_comma ? ',' : '.';
    }
    const bool has_three = is_digit(prose.at(at + 2)) && is_digit(prose.at(at + 3)) && !is_digit(prose.at(at + 4));
    return may_group && has_three && (is_space(character) || is_one_of(character, U"'’٬，")) ? ' ' : 0;
}

Number digits_at(const Prose& prose, std::size_t begin, const NumberStyle& style) {
    Number number;
    number.begin = number.end = begin;
    bool may_group = true;
    for (std::size_t digits = 0;; ++number.end) {
        if (is_digit(prose.at(number.end))) {
            number.spelling += static_cast<char>('0' + u_charDigitValue(static_cast<UChar32>(prose.at(number.end))));
            ++digits;
        } else if (const char separator = separator_at(prose, number.end, may_group && digits <= 3, style)) {
            number.spelling += separator;
            may_group = may_group && separator == ' ';
            digits = 0;
        } else {
            break;
        }
    }
    number.value = value_of(number.spelling, style);
    // ".05"
    if (prose.at(begin - 1) == '.' && (begin == 1 || is_one_of(prose.at(begin - 2), U" (=<>-−")) &&
        number.spelling.find_first_of("., ") == std::string::npos) {
        number.aliases.push_back(value_of("0." + number.spelling, style).value());
    }
    return number;
}

/// 31.12.2020, 31.12.20 or 2020.12.31, whose parts a translation may reorder.
bool is_dotted_date(std::string_view spelling) {
    const auto groups = split(spelling, ".");
    if (groups.size() != 3 || spelling.find_first_of(", ") != std::string_view::npos || groups[1].size() > 2) {
        return false;
    }
    const std::size_t first = groups[0].size();
    const std::size_t last = groups[2].size();
    return (first <= 2 && last == 4) || (first == 4 && last <= 2) || (first == 2 && groups[1].size() == 2 && last == 2);
}

std::vector<Number> find_digits(const Prose& prose, const NumberStyle& style) {
    std::vector<Number> numbers;
    const auto add = [&](std::size_t begin, std::size_t end, std::string_view spelling) -> Number& {
        Number& number = numbers.emplace_back();
        number.begin = begin;
        number.end = end;
        number.spelling = spelling;
        number.value = Decimal(number.spelling, 0);
        return number;
    };
    for (std::size_t at = 0; at < prose.text.size(); ++at) {
        if (is_small_figure(prose.at(at))) {
            add(at, at + 1, std::to_string(static_cast<int>(u_getNumericValue(static_cast<UChar32>(prose.at(at))))))
                .is_optional = true;
        } else if (is_digit(prose.at(at))) {
            const Number number = digits_at(prose, at, style);
            if (is_dotted_date(number.spelling)) {
                for (const std::string_view group : split(number.spelling, ".")) {
                    at = add(at, at + group.size(), group).end + 1;
                }
            } else {
                numbers.push_back(number);
            }
            at = number.end - 1;
        }
    }
    return numbers;
}

void read_sign(const Prose& prose, Number& number) {
    std::size_t at = number.begin - 1;
    at -= prose.at(at) == '.' || is_currency(prose.at(at)) ? 1 : 0;
    const char32_t before = prose.at(at - 1);
    const bool is_in_range =
        is_digit(before) || (is_space(before) && (is_digit(prose.at(at - 2)) || prose.at(at - 2) == '%'));
    const bool stands_free = before == 0 || is_space(before) || is_one_of(before, U"(（[=:：<>≤≥");
    number.is_negative = !is_in_range && (prose.at(at) == U'−' || (stands_free && is_one_of(prose.at(at), U"-–")));
    // Right-to-left text may store the sign last.
    number.has_dash = is_one_of(prose.at(at), dashes) || is_one_of(prose.at(number.end), dashes) ||
                      (!is_letter_or_mark(prose.at(at)) && is_one_of(before, dashes)) || is_one_of(prose.at(at), U"▲△");
}

void read_multiplier(const Prose& prose, const NumberStyle& style, Number& number) {
    number.multiplier_end = number.end;
    const auto multiplier = number.value ? style.multiplier_after(prose, number.end) : std::nullopt;
    if (multiplier && multiplier->is_ambiguous) {
        number.aliases.push_back(number.value->scaled(multiplier->exponent));
        number.has_money_suffix = is_currency(prose.at(number.begin - 1));
    }
    if (multiplier && (!multiplier->is_ambiguous || number.has_money_suffix)) {
        number.exponent = multiplier->is_ambiguous ? 0 : multiplier->exponent;
        number.multiplier_end = multiplier->end;
    }
}

bool starts_with_one_of(Text text, std::initializer_list<Text> starts) {
    return std::ranges::any_of(starts, [text](Text start) { return text.starts_with(start); });
}

void read_hour(const Prose& prose, long long value, Number& number) {
    const Text before = Text(prose.folded).substr(0, number.begin - (is_space(prose.at(number.begin - 1)) ? 1 : 0));
    const bool has_minutes = prose.at(number.end) == ':' && is_digit(prose.at(number.end + 1));
    std::size_t at = std::min(number.end + (has_minutes ? 3 : 0), prose.text.size());
    at += is_space(prose.at(at)) ? 1 : 0;
    const Text after = Text(prose.folded).substr(at);
    const bool is_late = starts_with_one_of(after, {U"p.m", U"p. m"}) ||
                         (after.starts_with(U"pm") && !is_letter_or_mark(prose.at(at + 2))) ||
                         before.ends_with(U"下午") || before.ends_with(U"晚上") || before.ends_with(U"午後") ||
                         before.ends_with(U"오후");
    if (value < 12 && is_late) {
        number.aliases.emplace_back(value + 12);
    } else if (value == 12 && starts_with_one_of(after, {U"am", U"a.m"})) {
        number.aliases.emplace_back(0);
    } else if (value > 12 && value <= 24 && (has_minutes || starts_with_one_of(after, {U"uhr", U"h ", U"heures"}))) {
        number.aliases.emplace_back(value - 12);
    }
    number.is_optional |= number.spelling == "00" && is_one_of(prose.at(number.begin - 1), U":h");
}

void read_year(const Prose& prose, const NumberStyle& style, long long value, Number& number) {
    constexpr auto eras = std::to_array<std::pair<Text, int>>(
        {{U"令和", 2018}, {U"平成", 1988}, {U"昭和", 1925}, {U"民國", 1911}, {U"民国", 1911}});
    constexpr int buddhist_offset = 543;
    const Text before = Text(prose.folded).substr(0, number.begin - (is_space(prose.at(number.begin - 1)) ? 1 : 0));
    for (const auto& [era, offset] : eras) {
        if (before.ends_with(era)) {
            number.aliases.emplace_back(value + offset);
        }
    }
    if (number.spelling.size() == 2 && (is_one_of(prose.at(number.begin - 1), U"/.'’-–") || before.ends_with(U"fy"))) {
        number.aliases.emplace_back(1900 + value);
        number.aliases.emplace_back(2000 + value);
    }
    if (number.spelling.size() != 4 || value < 1000) {
        return;
    }
    if (value > 2400 && std::string_view(style.locale().getLanguage()) == "th") {
        number.aliases.emplace_back(value - buddhist_offset);
    }
    const bool is_decade =
        value % 10 == 0 && (starts_with_one_of(Text(prose.folded).substr(number.end),
                                               {U"s", U"'s", U"’s", U"er", U"-х", U"-е", U"年代", U"년대"}) ||
                            before.ends_with(U"années") || before.ends_with(U"años") || before.ends_with(U"década de"));
    if (is_decade) {
        number.century = Decimal(value / 100 + 1);
    }
    if (is_decade || is_one_of(prose.at(number.begin - 1), U"/-–")) {
        number.aliases.emplace_back(value % 100);
    }
}

bool joins_range(Text gap) {
    constexpr std::size_t longest = 8;
    std::u32string word(gap.substr(0, longest));
    std::erase_if(word, [](char32_t character) { return is_space(character) || is_currency(character); });
    return gap.size() <= longest &&
           ((word.size() == 1 && (is_one_of(word[0], dashes) || is_one_of(word[0], U"~～〜至到aàeyoиו"))) ||
            is_any_of(word, {U"to", U"and", U"or", U"bis", U"und", U"oder", U"et", U"ou", U"tot", U"до", U"から",
                             U"إلى", U"עד"}));
}

/// Ranges and sums, where one multiplier bears on several numbers.
void read_neighbours(const Prose& prose, std::vector<Number>& numbers) {
    for (std::size_t index = 0; index + 1 < numbers.size(); ++index) {
        Number& first = numbers[index];
        Number& second = numbers[index + 1];
        if (!first.value || !second.value) {
            continue;
        }
        const Text gap = Text(prose.folded).substr(first.multiplier_end, second.begin - first.multiplier_end);
        if (first.exponent == 0 && second.exponent > 0 && first.value->magnitude() <= second.value->magnitude() &&
            joins_range(gap)) {
            first.range_start = first.value->scaled(second.exponent);
            first.aliases.push_back(*first.range_start);
        } else if (first.exponent > second.exponent && (gap.empty() || gap == U" ")) {
            const Decimal so_far = first.total.value_or(first.value->scaled(first.exponent));
            second.total = so_far.followed_by(second.value->scaled(second.exponent));
        }
    }
    for (std::size_t index = numbers.size(); index-- > 0;) {
        if (numbers[index].total) {
            numbers[index].aliases.push_back(*numbers[index].total);
            if (index > 0 && numbers[index - 1].exponent > numbers[index].exponent &&
                numbers[index].begin <= numbers[index - 1].multiplier_end + 1) {
                numbers[index - 1].total = numbers[index].total;
            }
        }
    }
}

}  // namespace

std::vector<Number> read_numbers(const Prose& prose, const NumberStyle& style) {
    std::vector<Number> numbers = find_digits(prose, style);
    for (Number& number : numbers) {
        read_sign(prose, number);
        read_multiplier(prose, style, number);
        const std::size_t letter = number.begin - (prose.at(number.begin - 1) == '-' ? 2 : 1);
        number.ends_name = is_letter_or_mark(prose.at(letter)) && script_of(prose.at(letter)) == USCRIPT_LATIN;
        if (const auto value = number.value ? number.value->integer() : std::nullopt; value && number.exponent == 0) {
            read_hour(prose, *value, number);
            read_year(prose, style, *value, number);
        }
    }
    read_neighbours(prose, numbers);
    return numbers;
}

std::vector<std::string> parts_of(const Number& number, const NumberStyle& style) {
    const std::string& spelling = number.spelling;
    const auto has = [&](char separator) { return spelling.find(separator) != std::string::npos; };
    std::vector<std::string> keys;
    const auto groups = split(spelling, has(' ') ? " " : (has(',') ? "," : "."));
    for (const std::string_view group : groups) {
        const auto value = value_of(group, style);
        const int exponent = keys.size() + 1 == groups.size() ? number.exponent : 0;
        keys.push_back(value ? value->scaled(exponent).text() : std::string(group));
    }
    return keys;
}

}  // namespace pdftx::words
