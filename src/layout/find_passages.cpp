#include "layout/characters.hpp"
#include "layout/passage.hpp"
#include "layout/plane.hpp"

namespace pdftx::layout {
namespace {

/// How many paragraphs may stand between two parts: the labels of a figure or the cells of a table, and of
/// those that look like the text itself, a caption or a running head.
constexpr std::size_t most_between = 250;
constexpr int most_lookalikes = 2;

/// Keeps a passage within what any service takes at once, in characters.
constexpr std::size_t longest_passage = 4000;

constexpr int longest_label = 4;  // In lines.

/// In ems: a first line that is set in further opens a paragraph.
constexpr double largest_stray_indent = 0.5;

bool looks_alike(const Paragraph& a, const Paragraph& b) {
    return same_size(a.size, b.size) && a.vertical == b.vertical &&
           (a.role == Role::header) == (b.role == Role::header) && a.style.bold == b.style.bold &&
           std::abs(a.to_page.a - b.to_page.a) + std::abs(a.to_page.b - b.to_page.b) < 0.01;
}

bool fills_column(const Paragraph& paragraph) {
    const bool is_centred_block = paragraph.align == Align::centre && paragraph.line_count > 1;
    return paragraph.box.width() > narrowest_column * paragraph.size && !is_centred_block;
}

/// The words, without the footnote mark that may follow the last stop.
std::u32string closing_text(const Paragraph& paragraph) {
    const auto& spans = paragraph.spans;
    const bool ends_in_mark =
        spans.size() > 1 && spans.back().kind == Span::Kind::inset && !ends_sentence(spans.back().text);
    const std::u32string text = paragraph.text();
    return ends_in_mark ? text.substr(0, text.size() - spans.back().text.size()) : text;
}

bool opens_in_lower_case(const Paragraph& paragraph) {
    const Span& first = paragraph.spans.front();
    return first.kind == Span::Kind::words && starts_mid_sentence(first.text) && !paragraph.follows_marker;
}

/// With no lower-case letter to tell, `next` must be the same kind of text, carrying on at the top of a column.
bool resumes_in_next_column(const Paragraph& open, const Paragraph& next) {
    const bool is_further = next.page > open.page || next.box.y0 < open.box.y0;
    return is_further && open.last_line_full && open.line_count > 1 && next.line_count > 1 && !next.follows_marker &&
           next.indent < largest_stray_indent * next.size && open.style.ink == next.style.ink &&
           std::abs(open.box.width() - next.box.width()) < 3 * open.size &&
           next.spans.front().style.bold == next.style.bold;
}

/// Text never runs from one cell into another.
bool is_next_cell(const Paragraph& open, const Paragraph& next) {
    return open.role == Role::table || (open.page == next.page && next.role == Role::table);
}

std::optional<std::size_t> find_sequel(std::span<const Paragraph> paragraphs, std::size_t index,
                                       const std::vector<bool>& taken) {
    const Paragraph& open = paragraphs[index];
    const std::u32string text = closing_text(open);
    // What starts in lower case without continuing anything is a label, such as the caption of a statistic.
    const bool is_label = !taken[index] && opens_in_lower_case(open) && open.line_count <= longest_label &&
                          (open.page == 0 || (index > 0 && paragraphs[index - 1].page == open.page)) &&
                          !open.follows_formula;
    const bool is_open = !ends_sentence(text) && !open.leader && open.role != Role::header &&
                         open.kind != BlockKind::heading && !is_label;
    const bool heads_listing =
        !taken[index] && opens_in_lower_case(open) && !fills_column(open) && !is_left_hanging(text);
    std::optional<std::size_t> first_lookalike;
    int lookalikes = 0;
    const std::size_t end = std::min(paragraphs.size(), index + most_between);
    for (std::size_t at = index + 1; at < end && paragraphs[at].page <= open.page + 1 && lookalikes <= most_lookalikes;
         ++at) {
        const Paragraph& next = paragraphs[at];
        if (taken[at] || !looks_alike(open, next)) {
            continue;
        }
        if (opens_in_lower_case(next) && !is_next_cell(open, next)) {
            const bool is_adjacent = lookalikes == 0 && at <= index + 3;
            const bool spans_formula = is_adjacent && next.follows_formula && !text.ends_with(U'.') && !heads_listing;
            const bool is_past_other_text = lookalikes > 0 && next.page == open.page && next.box.y0 > open.box.y0;
            const bool spans_break = is_open && fills_column(open) && (!is_past_other_text || open.line_count > 1) &&
                                     (open.last_line_full || (is_adjacent && is_left_hanging(text))) &&
                                     (fills_column(next) || ends_sentence(next.text()));
            if (spans_formula || spans_break) {
                return at;
            }
        }
        if (!is_open && !text.ends_with(U':')) {
            break;
        }
        if (fills_column(next) && (next.line_count > 1 || next.page == open.page) && lookalikes++ == 0) {
            first_lookalike = at;
        }
    }
    const bool resumes =
        is_open && first_lookalike && fills_column(open) && resumes_in_next_column(open, paragraphs[*first_lookalike]);
    return resumes ? first_lookalike : std::nullopt;
}

}  // namespace

std::vector<Passage> find_passages(std::span<const Paragraph> paragraphs) {
    std::vector<Passage> passages;
    std::vector<bool> taken(paragraphs.size());
    for (std::size_t first = 0; first < paragraphs.size(); ++first) {
        if (taken[first]) {
            continue;
        }
        Passage& passage = passages.emplace_back(1, first);
        for (std::size_t length = paragraphs[first].glyphs.size(); length < longest_passage;) {
            const auto sequel = find_sequel(paragraphs, passage.back(), taken);
            if (!sequel) {
                break;
            }
            passage.push_back(*sequel);
            taken[*sequel] = true;
            length += paragraphs[*sequel].glyphs.size();
        }
    }
    return passages;
}

}  // namespace pdftx::layout
