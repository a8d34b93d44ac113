#include "rewrite/paragraph_finding.hpp"

namespace pdftx::rewrite {

void place_finding(const Contents& contents, std::size_t segment, const std::optional<text::Segment>& translation,
                   Finding& finding) {
    const auto spelt_out = [&](const text::Segment& wording) {
        return segment < contents.legends.size() ? text_of(to_spans(wording, contents.legends[segment]))
                                                 : wording.plain_text();
    };
    finding.source = spelt_out(contents.segments[segment]);
    finding.translation = translation ? spelt_out(*translation) : "";
    if (segment < contents.passages.size()) {
        const layout::Paragraph& first = contents.paragraphs[contents.passages[segment].front()];
        const Rect box = first.to_page.apply(first.box);
        finding.page = first.page + 1;
        finding.box = {box.x0, box.y0, box.x1, box.y1};
        for (double& edge : *finding.box) {
            edge = std::round(edge * 100) / 100;
        }
    }
}

}  // namespace pdftx::rewrite
