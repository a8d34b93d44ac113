#include "rewrite/flow.hpp"

#include "rewrite/wording.hpp"

namespace pdftx::rewrite {

Flow::Flow(std::vector<layout::Span> spans, std::span<const layout::Paragraph* const> parts, typeset::Shaper& shaper)
    : spans_(std::move(spans)), size_(parts.front()->size) {
    std::vector<typeset::Run> runs;
    for (const layout::Span& span : spans_) {
        const layout::Style& style = span.style;
        if (span.insets.empty()) {
            runs.push_back(
                {.text = span.text,
                 .typeface = {style.serif, style.monospace, style.bold, style.italic, style.narrow, style.light},
                 .size = style.size * size_,
                 .verbatim = span.kind == layout::Span::Kind::literal});
            sources_.push_back({&span, nullptr});
        }
        for (const layout::Inset& inset : span.insets) {
            runs.push_back(
                {.box_width = inset.width, .gap_before = &inset == span.insets.data() ? -1 : inset.gap_before});
            sources_.push_back({&span, &inset});
        }
    }
    text_ = shaper.shape(runs, parts.front()->vertical);
    share_out(parts);
}

/// Display formulas cut the text where their placeholders stand. Between them, parts share by their old lengths.
void Flow::share_out(std::span<const layout::Paragraph* const> parts) {
    cuts_ = {0};
    for (std::size_t first = 0, last = 1; first < parts.size(); first = last++) {
        auto length = static_cast<double>(parts[first]->glyphs.size());
        for (; last < parts.size() && !parts[last]->follows_formula; ++last) {
            length += static_cast<double>(parts[last]->glyphs.size());
        }
        const auto formula =
            std::find_if(text_.clusters.begin() + static_cast<std::ptrdiff_t>(cuts_.back()), text_.clusters.end(),
                         [this](const typeset::Cluster& c) { return is_formula_break(*source_of(c).span); });
        std::size_t end = text_.clusters.size();
        if (formula != text_.clusters.end()) {
            formula->is_space = true;
            end = formula - text_.clusters.begin() + 1;
            // Punctuation that a service puts after the formula must not open the next line.
            while (end < text_.clusters.size() && text_.clusters[end - 1].after == typeset::Cluster::Break::never &&
                   !is_formula_break(*source_of(text_.clusters[end]).span)) {
                ++end;
            }
        }
        for (std::size_t part = first; part < last; ++part) {
            const auto own = static_cast<double>(parts[part]->glyphs.size());
            cuts_.push_back(part + 1 == last ? end : typeset::break_near(text_, {cuts_.back(), end}, own / length));
            limits_.push_back(end);
            length -= own;
        }
    }
}

typeset::Setting Flow::set(std::size_t part, const layout::Paragraph& place, double scale, double most_leading) {
    typeset::Setting setting = typeset::set(text_, range_of(part), limits_[part], place, scale, most_leading);
    cuts_[part + 1] = setting.end;
    for (std::size_t later = part + 2; later < cuts_.size(); ++later) {
        cuts_[later] = std::max(cuts_[later], setting.end);
    }
    return setting;
}

}  // namespace pdftx::rewrite
