#include "pdf/translation_tags.hpp"

#include <set>

#include "base/unicode.hpp"

namespace pdftx::pdf {
namespace {

using ElementId = TagTree::ElementId;
using Kid = TagTree::Kid;
using Language = TagTree::Language;

constexpr std::string_view parts_of_a_line = "/Link /Reference /Code /Quote /Formula /Annot /BibEntry /Sub";
constexpr std::string_view hold_no_text = "/Document /Table /THead /TBody /TFoot /TR /L /LI /TOC";

/// Where `words` stand in `text` as whole words.
std::size_t find_words(std::u32string_view text, std::u32string_view words) {
    const auto joins = [text](std::size_t at) {
        const auto is_in_word = [](char32_t c) { return (is_letter(c) && !is_unspaced(c)) || is_digit(c); };
        return at > 0 && at < text.size() && is_in_word(text[at - 1]) && is_in_word(text[at]);
    };
    std::size_t at = text.find(words);
    while (at != std::u32string_view::npos && (joins(at) || joins(at + words.size()))) {
        at = text.find(words, at + 1);
    }
    return at;
}

class TranslationTagger {
public:
    TranslationTagger(TagTree& tree, const Drawing& drawing, std::span<const Slot> slots, ElementId largest)
        : tree_(tree), drawing_(drawing), largest_(largest), home_(largest) {
        for (const Slot& slot : slots) {
            if (const ElementId element = tree.pieces[slot.piece].element; element != TagTree::root) {
                sources_.try_emplace(element, slot.piece).first->second.text += slot.text;
                pieces_.push_back(slot.piece);
            }
        }
        const auto holds_all = [this] {
            return std::ranges::all_of(sources_, [this](const auto& source) { return is_within(source.first, home_); });
        };
        while (is_part_of_a_line(home_) && !holds_all()) {
            home_ = tree.elements[home_].parent;
        }
        owners_.assign(drawing.marks.size(), {home_, Language::target});
    }

    std::vector<PieceId> tag(std::span<const Object> annotations) {
        find_kept_words();
        for (std::size_t number = 0; number < owners_.size(); ++number) {
            const Mark& mark = drawing_.marks[number];
            const ElementId source = tree_.pieces[mark.piece].element;
            if (const ElementId link = link_of(mark, annotations); link != TagTree::root) {
                owners_[number] = {link, Language::target};
            } else if (sources_.contains(source) && says_more(source)) {
                owners_[number] = {source, Language::none};
            }
        }
        return place_runs();
    }

private:
    struct Owner {
        ElementId element = TagTree::root;
        Language language = Language::none;
    };

    [[nodiscard]] bool is_within(ElementId element, ElementId outer) const {
        while (element != outer && element != TagTree::root) {
            element = tree_.elements[element].parent;
        }
        return element == outer;
    }

    [[nodiscard]] bool is_part_of_a_line(ElementId number) const {
        const TagTree::Element& element = tree_.elements[number];
        return (is_role_in(element.role, mere_spans) || is_role_in(element.role, parts_of_a_line)) &&
               element.parent != TagTree::root && !is_role_in(tree_.elements[element.parent].role, hold_no_text);
    }

    /// Whether a reader would lose something if the element's words went to the paragraph's own.
    [[nodiscard]] bool says_more(ElementId number) const {
        const TagTree::Element& element = tree_.elements[number];
        const std::string language = entry(element.dictionary, "/Lang").unparse();
        const bool is_foreign =
            language != "null" && language != entry(tree_.elements[largest_].dictionary, "/Lang").unparse();
        return number != home_ &&
               (!is_role_in(element.role, mere_spans) || is_foreign || !entry(element.dictionary, "/E").isNull() ||
                !entry(element.dictionary, "/Alt").isNull());
    }

    /// An abbreviation, a label or a quotation that the translation repeats stays in its element.
    void find_kept_words() {
        std::u32string text;
        std::ranges::transform(drawing_.marks, std::back_inserter(text), &Mark::letter);
        for (const auto& [element, source] : sources_) {
            std::u32string_view words = source.text;
            words.remove_prefix(std::min(words.find_first_not_of(U' '), words.size()));
            words = words.substr(0, words.find_last_not_of(U' ') + 1);
            const std::size_t at = !words.empty() && says_more(element) ? find_words(text, words) : text.npos;
            if (at != text.npos) {
                std::ranges::fill(std::span(owners_).subspan(at, words.size()), Owner{element, Language::none});
                text.replace(at, words.size(), words.size(), U'\0');
            }
        }
    }

    /// The root if the mark is in no link of its own.
    ElementId link_of(const Mark& mark, std::span<const Object> annotations) {
        if (mark.link < 0 || mark.link >= std::ssize(annotations)) {
            return TagTree::root;
        }
        const auto [known, is_new] = links_.try_emplace(mark.link, tree_.element_of(annotations[mark.link]));
        ElementId& link = known->second;
        if (is_new && link == TagTree::root && tree_.elements[home_].dictionary.isNull()) {
            link = tree_.add_element("/Link", home_, tree_.elements[home_].page);
            tree_.add_annotation(link, annotations[mark.link]);
        } else if (is_new) {
            // One that holds none of these words may belong anywhere.
            const auto is_its_text = [&](const auto& source) { return is_within(source.first, link); };
            const bool is_own = !is_within(home_, link) && std::ranges::any_of(sources_, is_its_text);
            link = is_own ? link : TagTree::root;
        }
        return link;
    }

    /// The kid of the paragraph's element under which `kid` of `element` stands.
    [[nodiscard]] Kid way_to(ElementId element, Kid kid) const {
        for (; element != home_; element = tree_.elements[element].parent) {
            kid = {Kid::Kind::element, element};
        }
        return kid;
    }

    std::vector<PieceId> place_runs() {
        std::vector<PieceId> pieces;
        std::vector<Kid> sequence;
        std::set<ElementId> moved;
        std::map<ElementId, PieceId> inner;
        PieceId run = unmarked;
        for (std::size_t number = 0; number < owners_.size(); ++number) {
            const auto [element, language] = owners_[number];
            if (drawing_.marks[number].piece == decoration) {
                pieces.push_back(decoration);
                continue;
            }
            if (tree_.pieces[run].element != element) {
                run = inner.contains(element) ? inner[element] : tree_.add_piece(element, language);
                const Kid kid{Kid::Kind::piece, run};
                if (element == home_) {
                    sequence.push_back(kid);
                } else if (inner.emplace(element, run).second) {
                    const auto source = sources_.find(element);
                    insert_after(tree_.elements[element].kids,
                                 {Kid::Kind::piece, source == sources_.end() ? unmarked : source->second.piece}, kid);
                    if (is_within(element, home_) && moved.insert(way_to(element, kid).number).second) {
                        sequence.push_back(way_to(element, kid));
                    }
                }
            }
            pieces.push_back(run);
        }
        put_in_home(sequence, moved);
        return pieces;
    }

    void put_in_home(const std::vector<Kid>& sequence, const std::set<ElementId>& moved) {
        const PieceId first = *std::ranges::find_if(
            pieces_, [this](PieceId piece) { return is_within(tree_.pieces[piece].element, home_); });
        const Kid here{Kid::Kind::piece, unmarked};
        std::vector<Kid>& kids = tree_.elements[home_].kids;
        insert_after(kids, way_to(tree_.pieces[first].element, {Kid::Kind::piece, first}), here);
        std::erase_if(kids, [&](Kid kid) { return kid.kind == Kid::Kind::element && moved.contains(kid.number); });
        kids.insert(kids.erase(std::ranges::find(kids, here)), sequence.begin(), sequence.end());
    }

    TagTree& tree_;
    const Drawing& drawing_;
    ElementId largest_;
    ElementId home_;  ///< The paragraph's own.
    std::vector<PieceId> pieces_;
    std::map<ElementId, Slot> sources_;
    std::map<int, ElementId> links_;
    std::vector<Owner> owners_;  ///< By mark.
};

}  // namespace

std::vector<PieceId> tag_translation(TagTree& tree, const Drawing& drawing, std::span<const Slot> slots,
                                     std::span<const Object> annotations) {
    std::map<ElementId, std::size_t> lengths;
    for (const Slot& slot : slots) {
        // Producers mark dot leaders and hyphens as artifacts, in paragraphs that are none.
        const ElementId element = tree.pieces[slot.piece].element;
        lengths[element] += element == TagTree::root ? 0 : slot.text.size() + 1;
    }
    const auto largest = std::ranges::max_element(lengths, {}, [](const auto& length) { return length.second; });
    if (largest == lengths.end() || largest->first == TagTree::root) {
        std::vector<PieceId> artifact(drawing.marks.size(), slots.empty() ? decoration : slots.front().piece);
        return artifact;
    }
    return TranslationTagger(tree, drawing, slots, largest->first).tag(annotations);
}

void insert_after(std::vector<Kid>& kids, Kid known, Kid kid) {
    const auto found = std::find(kids.rbegin(), kids.rend(), known);
    kids.insert(found == kids.rend() ? kids.end() : found.base(), kid);
}

}  // namespace pdftx::pdf
