#include <array>
#include <map>
#include <set>

#include <unicode/uchar.h>

#include "layout/characters.hpp"
#include "layout/plane.hpp"

namespace pdftx::layout {
namespace {

/// In points: a running head keeps its height from page to page within this.
constexpr double same_height = 4;

/// Without its numbers, and so the same on every page.
std::u32string letters_of(const Paragraph& paragraph) {
    std::u32string letters;
    for (const char32_t character : paragraph.text()) {
        if (is_letter(character)) {
            letters += static_cast<char32_t>(u_tolower(static_cast<UChar32>(character)));
        }
    }
    return letters;
}

/// A title that two slides share is no running head, so there must be three, or one on every page.
void find_running_heads(std::span<Paragraph> paragraphs) {
    constexpr std::size_t fewest_pages = 3;
    constexpr double largest = 16;  // In points.
    std::map<std::pair<std::u32string, long>, std::vector<Paragraph*>> repeats;
    std::set<int> pages;
    for (Paragraph& paragraph : paragraphs) {
        pages.insert(paragraph.page);
        if (paragraph.near_page_edge && paragraph.size < largest) {
            repeats[{letters_of(paragraph), std::lround(paragraph.first_baseline / same_height)}].push_back(&paragraph);
        }
    }
    for (const auto& [key, copies] : repeats) {
        if (copies.size() >= std::min(fewest_pages, pages.size()) && copies.front()->page != copies.back()->page) {
            for (Paragraph* copy : copies) {
                copy->role = Role::header;
            }
        }
    }
}

bool opens_references(const Paragraph& paragraph) {
    constexpr std::array<std::u32string_view, 18> headings = {
        U"references",      U"referencescited", U"bibliography",         U"workscited",
        U"literaturecited", U"literatur",       U"literaturverzeichnis", U"références",
        U"bibliographie",   U"referencias",     U"referências",          U"bibliografía",
        U"bibliografia",    U"литература",      U"списоклитературы",     U"参考文献",
        U"參考文獻",        U"참고문헌"};
    constexpr std::size_t longest = 32;
    if (paragraph.line_count > 1 || paragraph.leader || paragraph.role == Role::header) {
        return false;
    }
    const std::u32string letters = letters_of(paragraph);
    return letters.size() < longest &&
           std::ranges::any_of(
               headings,
               [&](std::u32string_view heading) { return letters.starts_with(heading) || letters.ends_with(heading); });
}

bool has_year(const Paragraph& paragraph) {
    const std::u32string text = paragraph.text();
    for (std::size_t at = 0; at + 3 < text.size(); ++at) {
        const std::u32string_view century = std::u32string_view(text).substr(at, 2);
        if ((century == U"18" || century == U"19" || century == U"20") && is_digit(text[at + 2]) &&
            is_digit(text[at + 3])) {
            return true;
        }
    }
    return false;
}

bool ends_references(const Paragraph& heading, const Paragraph& first_entry, const Paragraph& paragraph) {
    const bool is_larger = paragraph.size > first_entry.size && !same_size(paragraph.size, first_entry.size);
    const bool is_bolder = paragraph.style.bold && heading.style.bold && !first_entry.style.bold;
    return paragraph.role != Role::header && (is_larger || is_bolder || letters_of(paragraph).starts_with(U"appendi"));
}

/// From its heading to the next, if that holds dated entries, as a line in a table of contents does not.
void find_references(std::span<Paragraph> paragraphs) {
    const auto is_content = [](const Paragraph& paragraph) { return paragraph.role != Role::header; };
    for (auto heading = paragraphs.begin(); heading != paragraphs.end(); ++heading) {
        if (!opens_references(*heading)) {
            continue;
        }
        const auto first = std::find_if(heading + 1, paragraphs.end(), is_content);
        const auto end = std::find_if(first, paragraphs.end(), [&](const Paragraph& paragraph) {
            return ends_references(*heading, *first, paragraph);
        });
        if (3 * std::count_if(first, end, has_year) >= std::count_if(first, end, is_content)) {
            std::for_each(first, end,
                          [&](Paragraph& entry) { entry.role = is_content(entry) ? Role::reference : entry.role; });
        }
        heading = end - 1;
    }
}

/// It has a year, and authors' initials or the pages or volume of a journal.
bool reads_as_reference(const Paragraph& paragraph) {
    constexpr std::size_t longest = 600;
    const std::u32string text = paragraph.text();
    int signs = 0;
    for (std::size_t at = 2; at + 1 < text.size(); ++at) {
        const bool is_initial = text[at] == U'.' && is_upper(text[at - 1]) && !is_letter(text[at - 2]);
        const bool is_range = is_one_of(text[at], U"–-:(") && is_digit(text[at - 1]) && is_digit(text[at + 1]);
        const bool is_year = text[at] == U')' && is_one_of(text[at + 1], U".,") && is_digit(text[at - 1]);
        signs += is_initial || is_range || is_year ? 1 : 0;
    }
    const bool has_title = std::ranges::count(text, U'.') + std::ranges::count(text, U',') >= 3;
    return text.size() < longest && (signs > 0 || paragraph.follows_marker) && has_title && has_year(paragraph);
}

/// Under any heading or none, a run of numbered or hanging entries of which most read as references.
void find_unheaded_references(std::span<Paragraph> paragraphs) {
    constexpr std::ptrdiff_t fewest_entries = 3;
    const auto is_entry = [](const Paragraph& paragraph) {
        const std::u32string_view start = paragraph.spans.front().text;
        return paragraph.kind != BlockKind::heading && paragraph.kind != BlockKind::footnote &&
               (paragraph.follows_marker || paragraph.indent < 0 || is_enumerator(start.substr(0, start.find(U' '))) ||
                (paragraph.line_count == 1 && reads_as_reference(paragraph)));
    };
    for (auto begin = paragraphs.begin(); begin != paragraphs.end();) {
        begin = std::find_if(begin, paragraphs.end(), is_entry);
        const auto end = std::find_if_not(begin, paragraphs.end(), is_entry);
        const auto count = std::count_if(begin, end, reads_as_reference);
        for (const bool is_list = count >= fewest_entries && 3 * count >= 2 * (end - begin); begin != end; ++begin) {
            begin->role = is_list ? Role::reference : begin->role;
        }
    }
}

}  // namespace

void find_document_roles(std::span<Paragraph> paragraphs) {
    find_running_heads(paragraphs);
    find_references(paragraphs);
    find_unheaded_references(paragraphs);
    for (Paragraph& paragraph : paragraphs) {
        paragraph.kind = paragraph.role == Role::reference ? BlockKind::reference : paragraph.kind;
    }
}

}  // namespace pdftx::layout
