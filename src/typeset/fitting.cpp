#include "typeset/fitting.hpp"

#include <unicode/ubidi.h>

#include "typeset/line_breaking.hpp"

namespace pdftx::typeset {
namespace {

using layout::Align;
using layout::Paragraph;
using Lines = std::vector<SetLine>;

/// Leading gives up this share before type shrinks.
constexpr double most_tightening = 0.1;

/// A line that would need more than this added to each space, in ems, is better left ragged.
constexpr double loosest_space = 1.5;

/// The steps of size that hyphens must win: in running text, and in what was one line, such as a heading or a cell.
constexpr int hyphen_gain = 1;
constexpr int label_hyphen_gain = 5;

constexpr double tolerance = 0.05;

double natural_leading(const ShapedText& text, const Paragraph& place, double scale) {
    const double own = place.line_count > 1 ? place.leading : layout::plain_leading * place.size;
    return std::max(own, text.least_leading * place.size) * scale;
}

double tightest_leading(const ShapedText& text, const Paragraph& place, double scale) {
    return std::max(natural_leading(text, place, scale) * (1 - most_tightening),
                    text.least_leading * place.size * scale);
}

bool stays_inside(const std::optional<Lines>& lines, const Paragraph& place, double scale) {
    if (!lines) {
        return false;
    }
    const auto overflows = [](const SetLine& line) { return line.width > line.x1 - line.x0 + 2 * tolerance; };
    return std::ranges::none_of(*lines, overflows) &&
           (lines->size() <= 1 ||
            lines->back().baseline + layout::descent * place.size * scale <= place.room.y1 + tolerance);
}

/// The narrower and looser of the ways that fit at this scale.
std::optional<Attempt> find_attempt(const ShapedText& text, Range range, const Paragraph& place, double scale,
                                    bool hyphenates_freely) {
    Attempt attempt{scale, tightest_leading(text, place, scale), false, hyphenates_freely};
    std::optional<Lines> lines;
    if (place.line_count > 1) {
        lines = break_lines(text, range, place, attempt);
    }
    const bool can_widen = place.line_count == 1 || place.room.width() > place.box.width();
    if (can_widen && (!stays_inside(lines, place, scale) || std::ssize(*lines) > place.line_count)) {
        attempt.wide = true;
        lines = break_lines(text, range, place, attempt);
    }
    return stays_inside(lines, place, scale) ? std::optional(attempt) : std::nullopt;
}

/// Opens the leading again as far as the lines allow: to fill the old box, or at least to what is natural.
/// The gap to whatever follows stays as large as that between its own lines.
Attempt loosened(const ShapedText& text, Range range, const Paragraph& place, const Attempt& tight,
                 std::size_t line_count, double most_leading) {
    if (line_count < 2) {
        return tight;
    }
    const auto filling = [&](double bottom) {
        return (bottom - place.box.y0 - place.size * tight.scale) / static_cast<double>(line_count - 1);
    };
    const double ideal = std::max(place.leading, text.ideal_leading * place.size * tight.scale);
    const double next_top = std::max(place.room.y1, place.box.y1 + place.leading - place.size);
    const double keeping_gap = (next_top - place.box.y0) / static_cast<double>(line_count);
    const double wanted = std::max(std::min({ideal, filling(place.box.y1), keeping_gap}),
                                   std::min(natural_leading(text, place, tight.scale), filling(place.room.y1)));
    Attempt loose = tight;
    loose.leading = std::max(tight.leading, std::min(wanted, most_leading * place.size * tight.scale));
    return place.notches.empty() || stays_inside(break_lines(text, range, place, loose), place, loose.scale) ? loose
                                                                                                             : tight;
}

std::pair<Attempt, Lines> arrange(const ShapedText& text, Range range, const Paragraph& place, double scale,
                                  double most_leading) {
    std::optional<Attempt> found = find_attempt(text, range, place, scale, false);
    if (!found) {
        found = find_attempt(text, range, place, scale, true);
    }
    // Text is never cut: with no way to fit, it runs over at the smallest size, and its page is reported.
    Attempt attempt = found.value_or(Attempt{scale, tightest_leading(text, place, scale), true, true});
    std::optional<Lines> lines;
    while (!(lines = break_lines(text, range, place, attempt))) {
        attempt.scale -= 1.0 / scale_steps;
    }
    attempt = loosened(text, range, place, attempt, lines->size(), most_leading);
    return {attempt, break_lines(text, range, place, attempt).value_or(*lines)};
}

/// Running text starts on the side that its own script starts on. A single line stays where it was put.
Align align_for(const ShapedText& text, const Paragraph& place, bool is_last_line) {
    const Align start = text.right_to_left ? Align::right : Align::left;
    if (place.align == Align::justified) {
        return is_last_line ? start : Align::justified;
    }
    const bool was_at_start = place.align == (place.right_to_left ? Align::right : Align::left);
    return was_at_start && place.line_count > 1 && !place.follows_marker ? start : place.align;
}

std::vector<int> visual_order(const ShapedText& text, Range range) {
    std::vector<UBiDiLevel> levels;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        levels.push_back(text.clusters[index].level);
    }
    std::vector<int> order(levels.size());
    ubidi_reorderVisual(levels.data(), static_cast<int>(levels.size()), order.data());
    return order;
}

void place_line(const ShapedText& text, const SetLine& line, Align align, double scale, double size, Setting& setting) {
    const auto stretches = [&](std::size_t index) {
        const Cluster& cluster = text.clusters[index];
        return index + 1 < line.range.end && (cluster.is_space || cluster.is_unspaced);
    };
    double gaps = 0;
    for (std::size_t index = line.range.begin; index < line.range.end; ++index) {
        gaps += stretches(index) ? 1 : 0;
    }
    const double spare = std::max(line.x1 - line.x0 - line.width, 0.0);
    if (align == Align::justified && spare >= gaps * loosest_space * size) {
        align = text.right_to_left ? Align::right : Align::left;
    }
    double x = line.x0 + (align == Align::right ? spare : 0) + (align == Align::centre ? spare / 2 : 0);
    for (const int offset : visual_order(text, line.range)) {
        const std::size_t index = line.range.begin + offset;
        const double width =
            text.clusters[index].width * scale + (align == Align::justified && stretches(index) ? spare / gaps : 0);
        setting.clusters.push_back({index, {x, line.baseline}, width});
        x += width;
        if (line.hyphenated && index + 1 == line.range.end) {
            setting.clusters.back().hyphenated = true;
            x += text.clusters[index].hyphen_width() * scale;
        }
    }
}

}  // namespace

Height height_of(const ShapedText& text, Range range, const Paragraph& place, double scale, Density density) {
    const double leading = (density == Density::natural ? natural_leading : tightest_leading)(text, place, scale);
    const bool hyphenates =
        density == Density::hyphenated && place.line_count > 1 && place.kind != layout::BlockKind::heading;
    auto lines = break_lines(text, range, place, {scale, leading, true, hyphenates});
    if (!lines) {
        lines = break_lines(text, range, place, {scale, leading, true, true});
    }
    const double count = lines && !lines->empty() ? static_cast<double>(lines->size()) : 1;
    // A single line keeps its old baseline, whatever its size.
    const double size = place.size * scale;
    return {count > 1 ? size + (count - 1) * leading : layout::ascent * place.size + layout::descent * size,
            leading - size};
}

double largest_scale(const ShapedText& text, Range range, const Paragraph& place) {
    const auto fits = [&](int step, bool hyphenates) {
        return find_attempt(text, range, place, 1.0 * step / scale_steps, hyphenates).has_value();
    };
    const auto largest_from = [&](int low, bool hyphenates) {
        if (fits(scale_steps, hyphenates)) {
            return scale_steps;
        }
        for (int high = scale_steps; high - low > 1;) {
            const int middle = (low + high) / 2;
            (fits(middle, hyphenates) ? low : high) = middle;
        }
        return low;
    };
    const int plain = largest_from(1, false);
    const int worthwhile = plain + (place.line_count > 1 ? hyphen_gain : label_hyphen_gain);
    return 1.0 * (worthwhile <= scale_steps && fits(worthwhile, true) ? largest_from(worthwhile, true) : plain) /
           scale_steps;
}

Leading own_leading(const ShapedText& text, Range range, const Paragraph& place, double scale) {
    const auto [attempt, lines] = arrange(text, range, place, scale, Rect::far);
    return {lines.size() > 1 ? attempt.leading / (place.size * attempt.scale) : Rect::far, lines.size()};
}

Setting set(const ShapedText& text, Range range, std::size_t more, const Paragraph& place, double scale,
            double most_leading) {
    auto [attempt, lines] = arrange(text, range, place, scale, most_leading);
    attempt.last_line = lines.size();
    Setting setting{.end = range.end};
    auto filled =
        more > range.end && !lines.empty() ? break_lines(text, {range.begin, more}, place, attempt) : std::nullopt;
    const bool runs_on = filled && filled->size() > lines.size();
    if (runs_on) {
        filled->resize(lines.size());
        lines = std::move(*filled);
        setting.end = lines.back().range.end;
    } else {
        avoid_lone_letter(text, attempt.scale, lines);
    }
    if (lines.size() == 1) {
        lines.front().baseline = place.first_baseline;
    }
    // The last line belongs on the row to which the dots lead.
    const double drop =
        place.leader && !lines.empty() ? std::max(place.leader->baseline - lines.back().baseline, 0.0) : 0;
    for (SetLine& line : lines) {
        line.baseline += drop;
        const Align align = align_for(text, place, &line == &lines.back() && !runs_on);
        place_line(text, line, align, attempt.scale, place.size * attempt.scale, setting);
    }
    setting.scale = attempt.scale;
    return setting;
}

std::size_t break_near(const ShapedText& text, Range range, double share) {
    double wanted = 0;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        wanted += text.clusters[index].width * share;
    }
    std::size_t best = range.end;
    double best_miss = Rect::far;
    for (std::size_t index = range.begin; index < range.end; ++index) {
        wanted -= text.clusters[index].width;
        if (text.clusters[index].after == Cluster::Break::allowed && std::abs(wanted) < best_miss) {
            best = index + 1;
            best_miss = std::abs(wanted);
        }
    }
    return best;
}

}  // namespace pdftx::typeset
