#include "typeset/line_breaking.hpp"

#include <unicode/uchar.h>

#include "typeset/hyphenation.hpp"

namespace pdftx::typeset {
namespace {

/// A word is cut rather than set smaller than this.
constexpr double smallest_for_whole_words = 0.62;

/// In points: the source's own lines must fit their box, whatever the rounding.
constexpr double tolerance = 0.05;

/// In ems: a justified line is loose when each of its spaces would grow by more.
constexpr double loose_space = 0.25;

/// In ems: a line with less to spare is not worth a hyphen.
constexpr double hyphenation_zone = 1.5;

constexpr std::size_t most_hyphens_in_a_row = 2;

double width_of(const ShapedText& text, Range range) {
    double width = 0;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        width += text.clusters[index].width;
    }
    return width;
}

SetLine empty_line(const ShapedText& text, const layout::Paragraph& place, const Attempt& attempt, std::size_t number) {
    const double size = place.size * attempt.scale;
    const Rect& bounds = attempt.wide ? place.room : place.box;
    SetLine line{.x0 = bounds.x0,
                 .x1 = bounds.x1,
                 .baseline = place.box.y0 + layout::ascent * size + static_cast<double>(number) * attempt.leading};
    const double indent = std::max(number == 0 ? place.indent : -place.indent, 0.0);
    // A marker stays where it is, so the room left for it does too.
    const bool indents_right = place.follows_marker ? place.right_to_left : text.right_to_left;
    (indents_right ? line.x1 : line.x0) += indents_right ? -indent : indent;

    const Rect band{line.x0, line.baseline - layout::ascent * size, line.x1, line.baseline + layout::descent * size};
    for (const Rect& notch : place.notches) {
        if (notch.overlap_y(band) > layout::descent * size && notch.overlap_x(band) > 0) {
            if (notch.x0 - line.x0 < line.x1 - notch.x1) {
                line.x0 = std::max(line.x0, notch.x1);
            } else {
                line.x1 = std::min(line.x1, notch.x0);
            }
        }
    }
    return line;
}

/// Takes as many clusters from `range` as fit. False if that cuts a word.
bool fill(const ShapedText& text, Range range, double scale, SetLine& line) {
    const double room = (line.x1 - line.x0 + tolerance) / scale;
    Range best{range.begin, range.begin};
    double best_width = 0;
    Range inked = best;
    double inked_width = 0;
    double width = 0;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        const Cluster& cluster = text.clusters[index];
        width += cluster.width;
        if (!cluster.is_space) {
            if (width > room) {
                break;
            }
            inked.end = index + 1;
            inked_width = width;
        }
        if (cluster.after == Cluster::Break::allowed || index + 1 == range.end) {
            best = inked;
            best_width = inked_width;
        }
    }
    const bool is_whole = best.end > best.begin;
    line.range = is_whole ? best : Range{range.begin, std::max(inked.end, range.begin + 1)};
    line.width = (is_whole ? best_width : std::max(inked_width, text.clusters[range.begin].width)) * scale;
    return is_whole;
}

/// Ends the line within the first word that did not fit, if there is a place for that.
bool hyphenate(const ShapedText& text, Range range, double scale, SetLine& line) {
    const double room = (line.x1 - line.x0 + tolerance) / scale;
    std::size_t over = range.begin;
    for (double width = 0; over < range.end && (width += text.clusters[over].width) <= room;) {
        ++over;
    }
    if (over == range.end || text.clusters[over].is_space) {
        return false;
    }
    const std::vector<std::size_t> breaks = text.hyphenator->breaks_in_word(text, over);
    for (auto point = breaks.rbegin(); point != breaks.rend() && *point > range.begin; ++point) {
        const double width = width_of(text, {range.begin, *point}) + text.clusters[*point - 1].hyphen_width();
        if (width <= room) {
            line.range.end = *point;
            line.width = width * scale;
            line.hyphenated = true;
            return true;
        }
    }
    return false;
}

bool is_worth_a_hyphen(const ShapedText& text, const layout::Paragraph& place, const Attempt& attempt,
                       std::span<const SetLine> lines) {
    const SetLine& line = lines.back();
    const double spare = (line.x1 - line.x0 - line.width) / (place.size * attempt.scale);
    if (spare < hyphenation_zone || lines.size() == attempt.last_line) {
        return false;
    }
    if (attempt.hyphenates_freely) {
        return true;
    }
    const auto gaps =
        std::ranges::count_if(std::span(text.clusters).subspan(line.range.begin, line.range.end - line.range.begin),
                              [](const Cluster& cluster) { return cluster.is_space || cluster.is_unspaced; });
    const bool makes_ladder =
        lines.size() > most_hyphens_in_a_row &&
        std::ranges::all_of(lines.last(most_hyphens_in_a_row + 1).first(most_hyphens_in_a_row), &SetLine::hyphenated);
    return place.align == layout::Align::justified && !makes_ladder && spare > loose_space * static_cast<double>(gaps);
}

}  // namespace

std::optional<std::vector<SetLine>> break_lines(const ShapedText& text, Range range, const layout::Paragraph& place,
                                                const Attempt& attempt) {
    std::vector<SetLine> lines;
    while (true) {
        while (range.begin < range.end && text.clusters[range.begin].is_space) {
            ++range.begin;
        }
        if (range.begin == range.end) {
            return lines;
        }
        SetLine& line = lines.emplace_back(empty_line(text, place, attempt, lines.size()));
        if (fill(text, range, attempt.scale, line)) {
            if (is_worth_a_hyphen(text, place, attempt, lines)) {
                hyphenate(text, range, attempt.scale, line);
            }
        } else {
            const bool may_cut = attempt.scale <= smallest_for_whole_words;
            const bool is_mended =
                (may_cut || attempt.hyphenates_freely) && hyphenate(text, range, attempt.scale, line);
            if (!is_mended && !may_cut) {
                return std::nullopt;
            }
        }
        range.begin = line.range.end;
    }
}

void avoid_lone_letter(const ShapedText& text, double scale, std::vector<SetLine>& lines) {
    constexpr std::size_t shortest_lender = 8;  // A shorter line would miss the letter.
    constexpr std::size_t most_lent = 2;
    if (lines.size() < 2) {
        return;
    }
    SetLine& last = lines.back();
    SetLine& lender = lines[lines.size() - 2];
    const auto clusters = std::span(text.clusters).subspan(last.range.begin, last.range.end - last.range.begin);
    const auto is_punctuation = [&](const Cluster& cluster) {
        return cluster.face != nullptr && u_ispunct(static_cast<UChar32>(text.text[cluster.text_begin])) != 0;
    };
    if (!clusters.front().is_unspaced || !std::ranges::all_of(clusters.subspan(1), is_punctuation) ||
        lender.range.end - lender.range.begin < shortest_lender) {
        return;
    }
    for (std::size_t cut = lender.range.end - 1; cut + most_lent >= lender.range.end; --cut) {
        const Cluster& before = text.clusters[cut - 1];
        const double width = width_of(text, {cut, last.range.end}) * scale;
        if (before.after == Cluster::Break::allowed && !before.is_space && width <= last.x1 - last.x0) {
            lender.range.end = last.range.begin = cut;
            lender.width = width_of(text, lender.range) * scale;
            last.width = width;
            return;
        }
    }
}

}  // namespace pdftx::typeset
