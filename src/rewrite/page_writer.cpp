#include "rewrite/page_writer.hpp"

#include "rewrite/drawing.hpp"

namespace pdftx::rewrite {

PageWriter::PageWriter(pdf::Document& file, const Contents& contents, Translations translations,
                       typeset::Shaper& shaper)
    : file_(file), contents_(contents), translations_(translations), shaper_(shaper), fonts_([&file] {
          return file.add_font();
      }) {}

std::vector<int> PageWriter::write() {
    std::map<int, std::vector<Part>> pages;
    for (std::size_t index = 0; index < contents_.passages.size(); ++index) {
        // Text that comes back unchanged, such as a name, looks best as it was.
        const auto& translation = translations_[index];
        if (translation && !translation->pieces.empty() && *translation != contents_.segments[index]) {
            const layout::Passage& passage = contents_.passages[index];
            for (std::size_t number = 0; number < passage.size(); ++number) {
                pages[contents_.paragraphs[passage[number]].page].push_back({index, number});
            }
        }
    }
    std::vector<int> cramped;
    for (const auto& [page, parts] : pages) {
        if (write_page(page, parts) < smallest_fair_scale) {
            cramped.push_back(page);
        }
    }
    for (const auto& [id, program] : fonts_.subsets()) {
        file_.embed_font(id, program);
    }
    return cramped;
}

Flow& PageWriter::flow_of(std::size_t passage) {
    if (!flows_.contains(passage)) {
        std::vector<const layout::Paragraph*> parts;
        for (const std::size_t paragraph : contents_.passages[passage]) {
            parts.push_back(&contents_.paragraphs[paragraph]);
        }
        flows_.try_emplace(passage, to_spans(*translations_[passage], contents_.legends[passage]), parts, shaper_);
    }
    return flows_.at(passage);
}

double PageWriter::write_page(int page, std::span<const Part> parts) {
    std::vector<const layout::Paragraph*> places;
    std::vector<double> scales;
    for (const Part& part : parts) {
        const Flow& flow = flow_of(part.passage);
        places.push_back(&contents_.paragraphs[contents_.passages[part.passage][part.number]]);
        scales.push_back(typeset::largest_scale(flow.text(), flow.range_of(part.number), *places.back()));
    }
    typeset::share_sizes(places, scales);
    std::vector<typeset::Leading> leadings;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const Flow& flow = flow_of(parts[index].passage);
        leadings.push_back(
            typeset::own_leading(flow.text(), flow.range_of(parts[index].number), *places[index], scales[index]));
    }
    typeset::share_leadings(places, leadings);

    pdf::PageEdit edit;
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto [passage, number] = parts[index];
        Flow& flow = flow_of(passage);
        replace_paragraph(*places[index], flow, flow.set(number, *places[index], scales[index], leadings[index].ems),
                          fonts_, edit);
        if (number + 1 == contents_.passages[passage].size()) {
            flows_.erase(passage);
        }
    }
    file_.edit_page(page, edit);
    return *std::ranges::min_element(scales);
}

}  // namespace pdftx::rewrite
