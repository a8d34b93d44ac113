#include "rewrite/page_writer.hpp"

#include "rewrite/drawing.hpp"
#include "typeset/sharing.hpp"
#include "typeset/upright.hpp"

namespace pdftx::rewrite {
namespace {

/// Each run of blocks that share a column, with the floor that they may reach.
using Columns = std::vector<std::pair<std::span<typeset::Block>, double>>;

/// A block that is not replaced stays where it is, and so ends the column above it.
Columns columns_of(std::span<typeset::Block> blocks) {
    Columns columns;
    for (std::size_t begin = 0, end = 1; begin < blocks.size(); begin = end++) {
        const layout::Paragraph& first = blocks[begin].place;
        const layout::Region& region = first.region;
        if (region.kind != layout::Region::Kind::column || first.print ||
            (region.first == region.last && !first.is_running_text() && !first.vertical) || !first.notches.empty() ||
            first.leader) {
            continue;
        }
        while (end < blocks.size() && !blocks[end].place.print && blocks[end].place.place_in_page <= region.last &&
               blocks[end].place.place_in_page == blocks[end - 1].place.place_in_page + 1) {
            ++end;
        }
        const layout::Paragraph& last = blocks[end - 1].place;
        columns.emplace_back(blocks.subspan(begin, end - begin),
                             last.place_in_page == region.last ? region.box.y1 : last.room.y1);
    }
    return columns;
}

}  // namespace

PageWriter::PageWriter(pdf::Document& file, const Contents& contents, Translations translations,
                       typeset::Shaper& shaper, typeset::FontSet& fonts, std::string language)
    : file_(file),
      contents_(contents),
      translations_(translations),
      shaper_(shaper),
      fonts_(fonts),
      language_(std::move(language)) {}

std::vector<PageWriter::Part> PageWriter::write() {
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
    if (file_.lacks_tags()) {
        for (const auto& [page, outline] : contents_.outlines) {
            pages.try_emplace(page);
        }
    }
    std::vector<Part> cramped;
    for (auto& [page, parts] : pages) {
        std::ranges::sort(parts, {},
                          [this](const Part& part) { return contents_.passages[part.passage][part.number]; });
        if (const std::optional<Part> smallest = write_page(page, parts)) {
            cramped.push_back(*smallest);
        }
    }
    return cramped;
}

Flow& PageWriter::flow_of(std::size_t passage) {
    if (!flows_.contains(passage)) {
        std::vector<const layout::Paragraph*> parts;
        for (const std::size_t paragraph : contents_.passages[passage]) {
            parts.push_back(&contents_.paragraphs[paragraph]);
        }
        std::vector<layout::Span> spans = to_spans(*translations_[passage], contents_.legends[passage]);
        match_capitals(contents_.segments[passage], spans, language_);
        flows_.try_emplace(passage, std::move(spans), parts, shaper_);
    }
    return flows_.at(passage);
}

std::optional<PageWriter::Part> PageWriter::write_page(int page, std::span<const Part> parts) {
    std::vector<typeset::Block> blocks;
    for (const auto [passage, number] : parts) {
        const Flow& flow = flow_of(passage);
        blocks.push_back(
            {&flow.text(), flow.range_of(number), contents_.paragraphs[contents_.passages[passage][number]], 0});
    }
    Columns columns = columns_of(blocks);
    for (auto& [column, bottom] : columns) {
        bottom = typeset::turn_upright(column, bottom);
        typeset::scale_column(column, bottom);
    }
    for (typeset::Block& block : blocks) {
        block.scale = block.scale > 0 ? block.scale : typeset::largest_scale(*block.text, block.range, block.place);
    }
    typeset::share_sizes(blocks);
    std::vector<std::uint32_t> paint_after;
    for (const typeset::Block& block : blocks) {
        paint_after.push_back(block.place.print ? pdf::Drawing::on_top : block.place.glyphs.back());
    }
    for (const auto& [column, bottom] : columns) {
        typeset::arrange_column(column, bottom);
        // A block may have moved on to the white ground of a later one.
        const auto own = std::span(paint_after).subspan(column.data() - blocks.data(), column.size());
        std::ranges::fill(own, std::ranges::max(own));
    }
    const std::vector<typeset::Leading> leadings = typeset::shared_leadings(blocks);

    pdf::PageEdit edit{.outline = contents_.outlines.at(page)};
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const auto [passage, number] = parts[index];
        const typeset::Block& block = blocks[index];
        Flow& flow = flow_of(passage);
        replace_paragraph(block, flow, flow.set(number, block.place, block.scale, leadings[index].ems),
                          paint_after[index], fonts_, edit);
        if (number + 1 == contents_.passages[passage].size()) {
            flows_.erase(passage);
        }
    }
    file_.edit_page(page, edit);
    const auto smallest = std::ranges::min_element(blocks, {}, &typeset::Block::scale);
    return smallest != blocks.end() && smallest->scale < smallest_fair_scale
               ? std::optional(parts[smallest - blocks.begin()])
               : std::nullopt;
}

}  // namespace pdftx::rewrite
