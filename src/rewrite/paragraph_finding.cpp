#include "rewrite/paragraph_finding.hpp"

#include "text/written_form.hpp"

namespace pdftx::rewrite {

std::vector<std::string> formulas_of(const Contents& contents, std::size_t segment) {
    std::vector<std::string> formulas;
    if (segment < contents.legends.size()) {
        std::ranges::transform(contents.legends[segment].kept, std::back_inserter(formulas), text_of);
    }
    return formulas;
}

void place_finding(const Contents& contents, std::size_t segment, const std::optional<text::Segment>& translation,
                   Finding& finding, std::size_t part) {
    const auto spelt_out = [&](const text::Segment& wording) {
        return segment < contents.legends.size() ? text_of(to_spans(wording, contents.legends[segment]))
                                                 : wording.plain_text();
    };
    finding.source = spelt_out(contents.segments[segment]);
    finding.translation = translation ? spelt_out(*translation) : "";
    finding.written_source = text::to_written(contents.segments[segment]);
    finding.written_translation = translation ? text::to_written(*translation) : "";
    finding.formulas = formulas_of(contents, segment);
    if (segment < contents.passages.size()) {
        const layout::Paragraph& first = contents.paragraphs[contents.passages[segment][part]];
        const Rect box = first.to_page.apply(first.box);
        finding.page = first.page + 1;
        finding.box = {box.x0, box.y0, box.x1, box.y1};
        for (double& edge : *finding.box) {
            edge = std::round(edge * 100) / 100;
        }
    } else {
        finding.page = contents.origins[segment - contents.passages.size()].page + 1;
    }
}

}  // namespace pdftx::rewrite
