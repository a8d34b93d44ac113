#include "line_breaking.hpp"

namespace pdftx::typeset {
namespace {

/// A word is cut rather than set smaller than this.
constexpr double smallest_for_whole_words = 0.62;

/// In points: the source's own lines must fit their box, whatever the rounding.
constexpr double tolerance = 0.05;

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
        if (!fill(text, range, attempt.scale, line) && attempt.scale > smallest_for_whole_words) {
            return std::nullopt;
        }
        range.begin = line.range.end;
    }
}

}  // namespace pdftx::typeset
