#include "layout/characters.hpp"
#include "layout/passes.hpp"

namespace pdftx::layout {
namespace {

/// A drop cap is at least this many times the size of its text, and at most this far from it.
constexpr double smallest_cap = 1.9;
constexpr double widest_gap = 1.2;

/// The lines that a capital stands in front of, top first.
Block lines_beside(const Plane& plane, const Line& cap) {
    Block beside = plane.line_index.touching({cap.box.x1, cap.box.y0, cap.box.x1 + cap.size, cap.baseline});
    std::erase_if(beside, [&](std::uint32_t number) {
        const Line& line = plane.lines[number];
        return line.size * smallest_cap > cap.size || std::abs(line.box.x0 - cap.box.x1) > widest_gap * line.size ||
               line.box.centre().y < cap.box.y0 || line.baseline > cap.baseline + line.size / 2;
    });
    std::ranges::sort(beside, {}, [&](std::uint32_t number) { return plane.lines[number].baseline; });
    return beside;
}

}  // namespace

void attach_drop_caps(Plane& plane) {
    for (Line& cap : plane.lines) {
        if (cap.letters.size() != 1 || !is_upper(cap.letters[0].first) || cap.letters[0].glyph->font->maths) {
            continue;
        }
        const Block beside = lines_beside(plane, cap);
        if (beside.size() < 2) {
            continue;
        }
        Line& top = plane.lines[beside.front()];
        Letter letter = cap.letters[0];
        letter.size = top.size;
        letter.is_drop_cap = true;
        letter.baseline = top.baseline;
        top.letters.insert(top.letters.begin(), letter);
        for (const std::uint32_t number : beside) {
            plane.lines[number].box.x0 = cap.box.x0;
        }
        cap.letters.clear();
    }
    std::erase_if(plane.lines, [](const Line& line) { return line.letters.empty(); });
    plane.set_lines(std::move(plane.lines));
}

}  // namespace pdftx::layout
