#include "rewrite/labels.hpp"

#include <algorithm>
#include <unordered_map>

#include <unicode/uchar.h>

#include "base/unicode.hpp"

namespace pdftx::rewrite {
namespace {

constexpr auto npos = std::string_view::npos;

/// Producers leave line ends and a closing NUL in labels.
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

bool has_a_word(std::string_view text) {
    const std::u32string characters = to_utf32(text);
    return std::ranges::any_of(characters, is_unspaced) ||
           std::ranges::adjacent_find(characters, [](char32_t first, char32_t second) {
               return u_isUAlphabetic(static_cast<UChar32>(first)) && u_isUAlphabetic(static_cast<UChar32>(second));
           }) != characters.end();
}

/// Of "2.1 ", "A.3 " or "IV. ", which the page sets apart from the heading's words. 0 if there is none.
std::size_t length_of_number(std::string_view text) {
    const std::size_t space = text.find(' ');
    const std::string_view word = text.substr(0, space);
    const std::string_view after_letter = word.substr(!word.empty() && word[0] >= 'A' && word[0] <= 'Z' ? 1 : 0);
    const bool is_arabic = !after_letter.empty() && after_letter.find_first_not_of("0123456789.()") == npos;
    const bool is_roman = word.ends_with('.') && word.find_first_not_of("IVX.") == npos;
    return space != npos && (is_arabic || is_roman) ? space + 1 : 0;
}

/// With what its placeholders stand for.
std::string spelt_out(const text::Segment& wording, std::size_t segment, const Contents& contents) {
    return with_plain_spaces(segment < contents.legends.size() ? text_of(to_spans(wording, contents.legends[segment]))
                                                               : wording.plain_text());
}

}  // namespace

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

void add_labels(std::span<const pdf::Label> labels, std::span<const int> chosen_pages, int page_count,
                Contents& contents) {
    std::size_t longest = 0;
    for (const pdf::Label& label : labels) {
        longest = std::max(longest, label.text.size());
    }
    std::unordered_map<std::string, std::size_t> known;
    for (std::size_t segment = 0; segment < contents.segments.size(); ++segment) {
        if (contents.segments[segment].plain_text().size() <= longest) {
            known.emplace(spelt_out(contents.segments[segment], segment, contents), segment);
        }
    }

    for (std::size_t index = 0; index < labels.size(); ++index) {
        const std::string text = with_plain_spaces(labels[index].text);
        const std::size_t number = known.contains(text) ? 0 : length_of_number(text);
        const std::string words = text.substr(number);
        if (!known.contains(words)) {
            const bool is_chosen =
                std::ssize(chosen_pages) == page_count || std::ranges::binary_search(chosen_pages, labels[index].page);
            if (!is_chosen || !has_a_word(words) || is_a_file_name(words)) {
                continue;
            }
            known.emplace(words, contents.segments.size());
            contents.segments.emplace_back().append_text(words);
        }
        contents.labels.push_back({index, text.substr(0, number), known.at(words)});
    }
}

std::vector<Finding> write_labels(pdf::Document& file, const Contents& contents, Translations translations,
                                  typeset::Shaper& /*shaper*/, typeset::FontSet& /*fonts*/) {
    for (const auto& [index, number, segment] : contents.labels) {
        const auto& translation = translations[segment];
        if (const std::string words = translation ? spelt_out(*translation, segment, contents) : ""; !words.empty()) {
            file.labels().set(index, number + words);
        }
    }
    return {};
}

}  // namespace pdftx::rewrite
