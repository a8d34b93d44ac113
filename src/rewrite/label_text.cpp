#include "rewrite/label_text.hpp"

#include <algorithm>

#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::rewrite {
namespace {

constexpr auto npos = std::string_view::npos;

bool has_a_word(std::string_view text) {
    const std::u32string characters = to_utf32(text);
    return std::ranges::any_of(characters, is_unspaced) ||
           std::ranges::adjacent_find(characters, [](char32_t first, char32_t second) {
               return u_isUAlphabetic(static_cast<UChar32>(first)) && u_isUAlphabetic(static_cast<UChar32>(second));
           }) != characters.end();
}

/// Short lines are the items of a list, whatever their letters.
bool goes_on(const std::string& before, const std::string& line) {
    constexpr std::size_t shortest_wrapped = 30;
    return before.size() >= shortest_wrapped && !line.empty() &&
           std::string_view(".!?:;").find(before.back()) == npos && is_lower(to_utf32(line).front());
}

}  // namespace

std::string with_plain_spaces(std::string_view text) {
    std::u32string tidy;
    for (const char32_t character : to_utf32(text)) {
        if (character > U' ' && !u_isUWhiteSpace(static_cast<UChar32>(character))) {
            tidy += character;
        } else if (!tidy.empty() && !tidy.ends_with(U' ')) {
            tidy += U' ';
        }
    }
    return to_utf8(std::u32string_view(tidy).substr(0, tidy.find_last_not_of(U' ') + 1));
}

bool is_a_file_name(std::string_view text) {
    constexpr std::size_t longest_extension = 5;
    const std::size_t dot = text.rfind('.');
    const std::string_view extension = dot == npos ? "" : text.substr(dot + 1);
    const auto is_letter = [](unsigned char byte) { return std::isalpha(byte) != 0; };
    if (extension.size() >= 2 && extension.size() <= longest_extension && std::ranges::all_of(extension, is_letter)) {
        return true;
    }
    const bool is_one_ascii_word =
        std::ranges::all_of(text, [](unsigned char byte) { return std::isgraph(byte) != 0; });
    return (is_one_ascii_word && text.find_first_of("_\\0123456789") != npos) || text.find("://") != npos ||
           text.starts_with("Microsoft Word - ") || text.starts_with("Microsoft PowerPoint - ");
}

bool is_formula_source(std::string_view text) {
    const auto has = [text](std::string_view part) { return text.find(part) != npos; };
    const auto is_command = [](char first, unsigned char second) { return first == '\\' && std::isalpha(second) != 0; };
    return has("<math") || has(":math") || has("^{") || has("_{") || (text.starts_with('$') && text.ends_with('$')) ||
           std::ranges::adjacent_find(text, is_command) != text.end();
}

bool is_worth_translating(std::string_view text, pdf::Label::Kind kind) {
    using enum pdf::Label::Kind;
    // Elsewhere than in a title, a sentence may well name a file or an address.
    const std::ptrdiff_t most_spaces_in_a_name = kind == tag || kind == subject ? 3 : 0;
    const bool may_be_a_name =
        kind == title || kind == bookmark || std::ranges::count(text, ' ') <= most_spaces_in_a_name;
    return has_a_word(text) && !(may_be_a_name && is_a_file_name(text));
}

std::vector<LabelLine> lines_of(std::string_view text) {
    std::vector<LabelLine> lines;
    do {
        const std::size_t stop = std::min(text.find_first_of("\r\n"), text.size());
        const std::string_view end = text.substr(stop, text.substr(stop).starts_with("\r\n") ? 2 : 1);
        std::string line = with_plain_spaces(text.substr(0, stop));
        if (!lines.empty() && goes_on(lines.back().text, line)) {
            lines.back().text += " " + line;
            lines.back().end = end;
        } else {
            lines.push_back({std::move(line), end});
        }
        text.remove_prefix(stop + end.size());
    } while (!text.empty());
    return lines;
}

}  // namespace pdftx::rewrite
