#include "rewrite/captions.hpp"

#include <array>

#include "base/unicode.hpp"
#include "rewrite/label_text.hpp"
#include "typeset/fitting.hpp"

namespace pdftx::rewrite {
namespace {

struct Stack {
    std::vector<typeset::Setting> settings;  ///< One for each paragraph.
    double bottom = 0;
    bool fits = true;
};

Stack stack_up(std::span<const typeset::ShapedText> paragraphs, const pdf::Caption& caption, double scale) {
    constexpr std::array aligns = {layout::Align::left, layout::Align::centre, layout::Align::right};
    constexpr double tolerance = 0.01;
    const double size = caption.size * scale;
    const Rect& box = caption.box;
    Stack stack;
    double top = box.y0;
    for (const typeset::ShapedText& text : paragraphs) {
        const layout::Paragraph place{.box = {box.x0, top, box.x1, top},
                                      .room = {box.x0, top, box.x1, Rect::far},
                                      .size = caption.size,
                                      .first_baseline = top + layout::ascent * size,
                                      .leading = layout::plain_leading * caption.size,
                                      .line_count = 2,
                                      .align = aligns.at(static_cast<std::size_t>(caption.align))};
        const std::size_t end = text.clusters.size();
        const typeset::Setting& setting = stack.settings.emplace_back(
            end == 0 ? typeset::Setting{.scale = scale} : typeset::set(text, {0, end}, end, place, scale));
        const double baseline = setting.clusters.empty() ? place.first_baseline : setting.clusters.back().origin.y;
        stack.bottom = baseline + layout::descent * size;
        stack.fits = stack.fits && setting.scale > scale - tolerance && stack.bottom < box.y1 + tolerance;
        top = stack.bottom + (std::max(layout::plain_leading, text.least_leading) - 1) * size;
    }
    return stack;
}

double largest_scale(std::span<const typeset::ShapedText> paragraphs, const pdf::Caption& caption) {
    int low = 1;
    for (int high = typeset::scale_steps + 1; high - low > 1;) {
        const int middle = (low + high) / 2;
        (stack_up(paragraphs, caption, 1.0 * middle / typeset::scale_steps).fits ? low : high) = middle;
    }
    return 1.0 * low / typeset::scale_steps;
}

}  // namespace

double draw_caption(const pdf::Caption& caption, typeset::Shaper& shaper, typeset::FontSet& fonts,
                    pdf::Drawing& drawing) {
    const pdf::Font& font = caption.font;
    const typeset::Typeface typeface{font.serif, font.monospace, font.bold, font.italic};
    std::vector<typeset::ShapedText> paragraphs;
    for (const LabelLine& line : lines_of(caption.text)) {
        const std::array runs = {typeset::Run{to_utf32(line.text), typeface, caption.size}};
        paragraphs.push_back(line.text.empty() ? typeset::ShapedText() : shaper.shape(runs));
    }
    const double scale = largest_scale(paragraphs, caption);
    const Stack stack = stack_up(paragraphs, caption, scale);
    const double drop = caption.is_centred_vertically ? (caption.box.y1 - stack.bottom) / 2 : 0;
    for (std::size_t index = 0; index < paragraphs.size(); ++index) {
        const double size = caption.size * stack.settings[index].scale;
        for (const typeset::PlacedCluster& placed : stack.settings[index].clusters) {
            const typeset::Cluster& cluster = paragraphs[index].clusters[placed.cluster];
            if (cluster.face == nullptr) {
                continue;
            }
            const Matrix matrix =
                typeset::placing_of(cluster, {placed.origin.x, placed.origin.y + drop}, size) * caption.to_form;
            fonts.draw(paragraphs[index], cluster, matrix, caption.ink, drawing);
            if (placed.hyphenated) {
                fonts.draw_hyphen(cluster, Matrix::translation(placed.width / size, 0) * matrix, caption.ink, drawing);
            }
        }
    }
    return scale;
}

}  // namespace pdftx::rewrite
