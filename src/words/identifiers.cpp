#include "base/unicode.hpp"
#include "words/kept.hpp"

namespace pdftx::words {
namespace {

constexpr auto npos = std::u32string_view::npos;

bool is_ascii_letter(char32_t c) {
    return is_ascii_capital(c) || is_ascii_small(c);
}

bool is_ascii_alphanumeric(char32_t c) {
    return is_ascii_letter(c) || is_ascii_digit(c);
}

/// Unlike the underscores that draw a blank in a form.
bool has_joining(char32_t sign, std::u32string_view word) {
    for (std::size_t at = 1; at + 1 < word.size(); ++at) {
        if (word[at] == sign && is_ascii_alphanumeric(word[at - 1]) && is_ascii_alphanumeric(word[at + 1])) {
            return true;
        }
    }
    return false;
}

bool is_file_name(std::u32string_view word) {
    constexpr std::u32string_view extensions =
        U"pdf txt md doc docx xls xlsx ppt pptx odt ods odp rtf csv tsv xml json yaml yml toml ini cfg conf log html "
        U"htm "
        U"css js ts py cpp hpp java rs rb php sh bat exe dll jar zip tar gz tgz png jpg jpeg gif svg tif tiff eps tex "
        U"sty cls bib sql db mdb dat bin iso mp3 mp4 wav PDF TXT DOC XLS CSV XML EXE DLL ZIP";
    const std::size_t dot = word.rfind(U'.');
    return dot != npos && dot > 0 && is_listed(word.substr(dot + 1), extensions);
}

bool is_path(std::u32string_view word) {
    return (word.starts_with(U'/') && has_joining(U'/', word)) || word.starts_with(U"./") || word.starts_with(U"../") ||
           word.starts_with(U"~/") || word.substr(1).starts_with(U":\\") || has_joining(U'\\', word) ||
           word.find(U"://") != npos;
}

/// `$HOME`, `${name}`, `%PATH%` and `__thread`.
bool is_variable(std::u32string_view word) {
    return (word.starts_with(U'$') && (is_ascii_letter(word[1]) || is_one_of(word[1], U"{(_"))) ||
           (word.starts_with(U'%') && word.ends_with(U'%')) || (word.starts_with(U'_') && !word.starts_with(U"___"));
}

/// `--jobs`, `-j4` and `-fno-rtti`. A plain word after one hyphen is the end of a compound.
bool is_option(std::u32string_view word) {
    constexpr std::ptrdiff_t most_letters = 2;
    return word.starts_with(U"--")
               ? is_ascii_small(word[2])
               : word.starts_with(U'-') && is_ascii_letter(word[1]) &&
                     (std::ranges::count_if(word, is_letter) <= most_letters || word.find(U'-', 1) != npos);
}

/// `mode=fast`, `std::sort`, `file->name`, and a clause such as `42.3(a)(1)`.
bool has_operator(std::u32string_view word) {
    return has_joining(U'=', word) || word.find(U"::") != npos || word.find(U"->") != npos ||
           (is_ascii_digit(word[0]) && word.find(U"(a)") != npos);
}

bool is_doi(std::u32string_view word) {
    constexpr std::size_t shortest_prefix = 7;  // "10.1000"
    word.remove_prefix(word.starts_with(U"doi:") || word.starts_with(U"DOI:") ? 4 : 0);
    const std::size_t slash = word.find_first_not_of(U"0123456789.");
    return word.starts_with(U"10.") && slash != npos && slash >= shortest_prefix && word[slash] == U'/' &&
           std::ranges::any_of(word.substr(slash), is_ascii_letter);
}

/// Capitals and digits, but not an amount, a date or a compound in capitals: "10K", "FY2013", "12-MONTH".
bool is_part_number(std::u32string_view word) {
    constexpr std::u32string_view with_numbers =
        U"ST ND RD TH AM PM FY CY USD EUR GBP CHF JPY CNY RMB BN MN JAN FEB MAR APR MAY JUN JUL AUG SEP OCT NOV DEC "
        U"DAY "
        U"TOP MID PRE AGE NON TO OF AND OR NO VOL FIG";
    constexpr std::size_t shortest_word = 4;
    const auto belongs = [](char32_t c) { return is_ascii_capital(c) || is_ascii_digit(c) || is_one_of(c, U"-/."); };
    if (!std::ranges::all_of(word, belongs) || !is_ascii_alphanumeric(word.front())) {
        return false;
    }
    int runs = 0;
    for (std::size_t begin = 0, end = 0; begin < word.size(); begin = end + 1) {
        end = std::min(word.find_first_of(U"0123456789-/.", begin), word.size());
        const std::u32string_view letters = word.substr(begin, end - begin);
        if ((letters.size() >= shortest_word && letters.find_first_of(U"AEIOU") != npos) ||
            is_listed(letters, with_numbers)) {
            return false;
        }
        runs += letters.empty() ? 0 : 1;
    }
    const auto digits = std::ranges::count_if(word, is_ascii_digit);
    if (is_ascii_digit(word.front())) {
        return digits > 2 && (runs > 1 || (runs == 1 && is_ascii_digit(word.back())));
    }
    return digits > 2 || (digits > 0 && word.find(U'-') != npos) || (digits > 1 && word.size() > 3);
}

}  // namespace

bool is_identifier(std::u32string_view word) {
    if (word.size() < 2 || !std::ranges::any_of(word, is_ascii_letter)) {
        return false;
    }
    return is_option(word) || is_variable(word) ||
           (word.size() > 2 && (word.ends_with(U"()") || has_joining(U'_', word) || has_operator(word) ||
                                is_file_name(word) || is_path(word) || is_doi(word) || is_part_number(word)));
}

bool is_camel_case(std::u32string_view word) {
    word = word.substr(0, word.find_last_not_of(placeholder_sign) + 1);
    const auto hump = std::ranges::adjacent_find(
        word, [](char32_t first, char32_t second) { return is_ascii_small(first) && is_ascii_capital(second); });
    // German writes "LehrerInnen" for teachers of either sex.
    return hump != word.end() && is_ascii_letter(word.front()) && !word.ends_with(U"Innen") &&
           !word.ends_with(U"rIn") &&
           std::ranges::all_of(word, [](char32_t c) { return is_ascii_alphanumeric(c) || c == U'.'; }) &&
           word.find(U'.') > static_cast<std::size_t>(hump - word.begin());
}

}  // namespace pdftx::words
