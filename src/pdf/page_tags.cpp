#include "pdf/page_tags.hpp"

#include <utility>

#include "base/unicode.hpp"
#include "pdf/lexer.hpp"
#include "pdf/page_attributes.hpp"
#include "pdf/splice.hpp"
#include "pdf/translation_tags.hpp"

namespace pdftx::pdf {
namespace {

using Kid = TagTree::Kid;

constexpr std::size_t no_drawing = ~std::size_t{0};

class PageTagger {
public:
    PageTagger(TagTree& tree, const PageContent& content, const PageEdit& edit)
        : tree_(tree),
          content_(content),
          glyphs_(content.page.glyphs),
          edit_(edit),
          drawings_(glyphs_.size(), no_drawing),
          slots_(edit.drawings.size()) {
        std::ranges::transform(glyphs_, std::back_inserter(pieces_), &Glyph::piece);
        for (std::size_t number = 0; number < edit.drawings.size(); ++number) {
            for (const std::uint32_t glyph : edit.drawings[number].replaces) {
                drawings_.at(glyph) = number;
            }
        }
    }

    PageTags tag(const Object& page) {
        const auto is_untagged = [](const Glyph& glyph) { return glyph.piece == unmarked && !glyph.is_space(); };
        const auto is_of_a_scan = [](const Drawing& drawing) { return drawing.replaces.empty() && drawing.tag >= 0; };
        if (std::ranges::any_of(glyphs_, is_untagged) || std::ranges::any_of(edit_.drawings, is_of_a_scan)) {
            add_outline();
            add_the_rest();
        }
        split_pieces();
        PageTags tags;
        const std::vector<Object> annotations = items(entry(page, "/Annots"));
        for (std::size_t number = 0; number < slots_.size(); ++number) {
            tags.of_marks.push_back(tag_translation(tree_, edit_.drawings[number], slots_[number], annotations));
        }
        tags.of_glyphs = std::move(pieces_);
        return tags;
    }

private:
    PieceId add_content_to(TagTree::ElementId element) {
        const PieceId piece = tree_.add_piece(element, TagTree::Language::none);
        tree_.elements[element].kids.push_back({Kid::Kind::piece, piece});
        return piece;
    }

    void add_outline() {
        std::vector<TagTree::ElementId> open;
        std::vector<PieceId> of_tags;
        for (const NewTag& tag : edit_.outline) {
            if (tag.role == NewTag::running_head) {
                of_tags.push_back(tree_.artifact("/Artifact <</Type/Pagination>> BDC"));
            } else {
                open.resize(tag.depth);
                open.push_back(tree_.add_element(std::string(tag.role), open.empty() ? TagTree::root : open.back(),
                                                 content_.page.index));
                tree_.elements.back().columns = tag.columns;
                of_tags.push_back(add_content_to(open.back()));
            }
            for (const auto [begin, end] : tag.glyphs) {
                std::replace(pieces_.begin() + begin, pieces_.begin() + end, unmarked, of_tags.back());
            }
        }
        for (std::size_t number = 0; number < slots_.size(); ++number) {
            if (const Drawing& drawing = edit_.drawings[number]; drawing.replaces.empty() && drawing.tag >= 0) {
                slots_[number].push_back({of_tags.at(drawing.tag)});
            }
        }
    }

    /// No text is hidden from a reader for want of a place. A form that is drawn again and again is a symbol.
    void add_the_rest() {
        const std::vector<bool> is_repeated = find_repeated_forms(content_);
        PieceId rest = unmarked;
        for (std::size_t number = 0; number < content_.shows.size(); ++number) {
            const Show& show = content_.shows[number];
            for (std::uint32_t glyph = show.first_glyph; glyph < show.end_glyph; ++glyph) {
                PieceId& piece = pieces_[glyph];
                if (is_repeated[show.place.stream] && drawings_[glyph] == no_drawing) {
                    piece = glyphs_[glyph].piece;
                } else if (piece == unmarked && glyphs_[glyph].is_space()) {
                    piece = glyph > show.first_glyph ? pieces_[glyph - 1] : unmarked;
                } else if (piece == unmarked) {
                    piece = rest = rest != unmarked
                                       ? rest
                                       : add_content_to(tree_.add_element("/P", TagTree::root, content_.page.index));
                }
            }
        }
    }

    /// Gives what stays, and what each drawing replaces, pieces of their own, in the order in which they were painted.
    void split_pieces() {
        struct Part {
            PieceId piece = unmarked;
            std::size_t drawing = no_drawing;
            bool follows_letter = false;
        };
        std::map<PieceId, Part> latest;
        for (std::size_t glyph = 0; glyph < glyphs_.size(); ++glyph) {
            const std::size_t drawing = drawings_[glyph];
            const std::u32string& text = glyphs_[glyph].text;
            const PieceId whole = pieces_[glyph];
            Part& part = latest.try_emplace(whole, whole, drawing).first->second;
            const TagTree::ElementId element = tree_.pieces[whole].element;
            if (part.drawing != drawing && element != TagTree::root && !glyphs_[glyph].is_space()) {
                const PieceId next = tree_.add_piece(element, TagTree::Language::none);
                insert_after(tree_.elements[element].kids, {Kid::Kind::piece, part.piece}, {Kid::Kind::piece, next});
                part = {next, drawing};
            }
            pieces_[glyph] = part.piece;
            if (drawing != no_drawing) {
                std::vector<Slot>& slots = slots_[drawing];
                (slots.empty() || slots.back().piece != part.piece ? slots.emplace_back(part.piece) : slots.back())
                    .text += text.empty() ? U"\uFFFD" : text;
            } else if (const bool is_word = !text.empty() && is_letter(text[0]);
                       std::exchange(part.follows_letter, is_word) && is_word) {
                tree_.pieces[part.piece].language = TagTree::Language::source;
            }
        }
    }

    TagTree& tree_;
    const PageContent& content_;
    const std::vector<Glyph>& glyphs_;
    const PageEdit& edit_;
    std::vector<PieceId> pieces_;           ///< By glyph.
    std::vector<std::size_t> drawings_;     ///< By glyph: the one that replaces it.
    std::vector<std::vector<Slot>> slots_;  ///< By drawing.
};

/// Numbers left over from tags that are gone would clash with ours.
std::string without_content_ids(std::string_view content) {
    std::vector<Splice> splices;
    Lexer lexer(content);
    for (Operation operation; lexer.next(operation);) {
        if (operation.name == "BDC" && operation.value_of("MCID") != nullptr) {
            splices.push_back({operation.begin, operation.end, " /Span BMC"});
        }
    }
    return spliced(content, std::move(splices));
}

}  // namespace

PageTags tag_page(TagTree& tree, const Object& page, const PageContent& content, const PageEdit& edit) {
    return PageTagger(tree, content, edit).tag(page);
}

void tag_as_a_whole(QPDF& file, TagTree& tree, Object page, int index) {
    Object contents = entry(page, "/Contents");
    std::vector<Object> streams = contents.isStream() ? std::vector{contents} : items(contents);
    if (streams.empty()) {
        return;
    }
    if (page.hasKey("/StructParents")) {
        streams = {new_stream(file, without_content_ids(page_data(page)))};
    }
    streams.insert(streams.begin(), Object::newStream(&file, "/Div <</MCID 0>> BDC\n"));
    streams.push_back(Object::newStream(&file, "\nEMC"));
    page.replaceKey("/Contents", Object::newArray(streams));
    const TagTree::ElementId element = tree.add_element("/Div", TagTree::root, index);
    tree.elements[element].kids.push_back({Kid::Kind::piece, tree.add_piece(element, TagTree::Language::source)});
    tree.pieces.back().stretches.push_back({index});
}

}  // namespace pdftx::pdf
