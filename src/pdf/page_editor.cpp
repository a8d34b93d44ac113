#include "pdf/page_editor.hpp"

#include <array>

#include "pdf/eraser.hpp"
#include "pdf/nesting.hpp"
#include "pdf/page_tags.hpp"
#include "pdf/paint_order.hpp"
#include "pdf/painter.hpp"
#include "pdf/sections.hpp"
#include "pdf/splice.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

struct ChangedStream {
    std::vector<Replacement> changes;
    Resources resources;
    std::multiset<std::string> called;
};

std::string changed_data(const StreamUse& stream, std::vector<Replacement> changes) {
    changes.insert(changes.end(), stream.repairs.begin(), stream.repairs.end());
    std::vector<Splice> splices;
    splices.reserve(changes.size());
    for (Replacement& change : changes) {
        splices.push_back({change.place.begin, change.place.end, std::move(change.text)});
    }
    std::string data = spliced(*stream.data, std::move(splices));
    return stream.may_be_misnested ? strictly_nested(data) : std::move(data);
}

class PageEditor {
public:
    PageEditor(QPDF& file, const PageContent& content, const PageEdit& edit, Tables& tables)
        : file_(file), content_(content), edit_(edit), tables_(tables), sections_(content.streams.size()) {
        text_.erased.resize(content.page.glyphs.size());
        for (const std::uint32_t glyph : edit.erased_glyphs) {
            text_.erased.at(glyph) = true;
        }
    }

    void rewrite(Object page) {
        ChangedStream& top = changed(0);
        forget_old_marks(page);
        balance_forms();
        add_drawings(tag_page(tables_.tags, page, content_, edit_));
        for (Replacement& change : erase(content_, edit_, text_)) {
            changed(change.place.stream).changes.push_back(std::move(change));
        }
        move_pictures();
        // Innermost first, since a copied form changes its caller.
        while (streams_.size() > 1) {
            copy_last_form();
        }
        const std::string data = "q\n" + data_of_stream(0) + "Q" + on_top_;
        page.replaceKey("/Contents", new_stream(file_, marked(data, unmarked, Object::newNull())));
        page.replaceKey("/Resources", top.resources.dictionary());
        // These hold the page as it was: a thumbnail, and an editor's private copy.
        page.removeKey("/Thumb");
        page.removeKey("/PieceInfo");
    }

private:
    ChangedStream& changed(std::uint32_t index) {
        if (!streams_.contains(index)) {
            const StreamUse& use = content_.streams[index];
            streams_.emplace(index, ChangedStream{{}, Resources(use.resources), use.called});
        }
        return streams_.at(index);
    }

    /// A form with tags of its own is always copied, since other pages may show it as it was.
    void forget_old_marks(const Object& page) {
        tables_.tags.forget_stretches(page);
        for (const TaggedSection& section : content_.sections) {
            const std::uint32_t stream = section.place.stream;
            sections_[stream].push_back(&section);
            if (section.is_object) {
                tables_.tags.pieces[section.piece].stretches.clear();
            }
            if ((section.has_id || section.is_object) && !streams_.contains(stream)) {
                tables_.tags.forget_stretches(content_.streams[stream].form);
                changed(stream);
            }
        }
    }

    /// Each use would need its own copy, so a form that the page draws again and again is left as it is.
    void balance_forms() {
        const std::vector<bool> is_repeated = find_repeated_forms(content_);
        for (std::uint32_t index = 1; index < content_.streams.size(); ++index) {
            const auto mends = [](const Replacement& repair) { return repair.text != "\n"; };
            if (!is_repeated[index] && std::ranges::any_of(content_.streams[index].repairs, mends)) {
                changed(index);
            }
        }
    }

    void add_drawings(PageTags tags) {
        text_.pieces = std::move(tags.of_glyphs);
        for (const auto& [number, after_glyph, anchor, show] : find_positions(content_, edit_, text_.erased)) {
            const auto painted = [&, &number = number](const Matrix& ctm, std::uint32_t stream) {
                return begin_piece(decoration) +
                       paint(edit_.drawings[number], ctm, tables_, changed(stream).resources, tags.of_marks[number]) +
                       "EMC\n";
            };
            if (show != nullptr) {
                text_.insertions[after_glyph] += painted(show->ctm, show->place.stream);
            } else if (anchor != nullptr) {
                const std::uint32_t stream = anchor->place.stream;
                changed(stream).changes.push_back({anchor->place, painted(anchor->ctm, stream)});
            } else {
                on_top_ += painted({}, 0);
            }
        }
    }

    void move_pictures() {
        for (const auto& [shape, move] : edit_.moved_shapes) {
            if (const ShapeSource& source = content_.shape_sources.at(shape); source.picture) {
                const std::string name = changed(0).resources.add("/XObject", *source.picture);
                changed(0).called.insert(name);
                on_top_ += begin_piece(source.piece) + "q ";
                put_matrix(on_top_, source.ctm * move);
                on_top_ += "cm " + name + " Do Q EMC";
            }
        }
    }

    std::string data_of_stream(std::uint32_t index) {
        ChangedStream& stream = changed(index);
        std::vector<Replacement> changes;
        for (const TaggedSection* section : sections_[index]) {
            const Place& place = section->place;
            if (section->is_object) {
                changes.push_back({{index, place.begin, place.begin}, begin_piece(section->piece)});
                changes.push_back({{index, place.end, place.end}, " EMC "});
                continue;
            }
            const auto end = text_.erased.begin() + section->end_glyph;
            const bool still_holds = !section->descriptions.empty() &&
                                     std::find(text_.erased.begin() + section->first_glyph, end, true) == end;
            changes.push_back(
                {place, (still_holds ? " /Span <<" + section->descriptions + ">>" : "") + begin_piece(section->piece)});
        }
        std::ranges::move(stream.changes, std::back_inserter(changes));
        stream.resources.keep_only_objects(stream.called);
        return changed_data(content_.streams[index], std::move(changes));
    }

    /// `form` is null for the page's own content.
    std::string marked(std::string_view data, PieceId outermost, const Object& form) {
        TagTree& tree = tables_.tags;
        int count = 0;
        return with_sections(data, outermost, tree.pieces.size(), [&](PieceId number) {
            TagTree::Piece& piece = tree.pieces[number];
            if (piece.element == TagTree::root) {
                return piece.opening;
            }
            piece.stretches.push_back({content_.page.index, form, count});
            return Object::newName(tree.elements[piece.element].type).unparse() + " <</MCID " +
                   std::to_string(count++) + ">> BDC";
        });
    }

    void copy_last_form() {
        const std::uint32_t index = streams_.rbegin()->first;
        const StreamUse& use = content_.streams[index];
        constexpr std::array stale = {"/Filter",    "/DecodeParms",  "/Length",
                                      "/PieceInfo", "/StructParent", "/StructParents"};
        Object copy = Object::newStream(&file_);
        for (const auto& [key, value] : Object(use.form).getDict().getDictAsMap()) {
            if (std::ranges::find(stale, key) == stale.end()) {
                copy.getDict().replaceKey(key, value);
            }
        }
        replace_data(copy, marked(data_of_stream(index), use.piece, copy));
        copy.getDict().replaceKey("/Resources", changed(index).resources.dictionary());
        streams_.erase(index);

        ChangedStream& caller = changed(use.call.stream);
        const std::string name = caller.resources.add("/XObject", copy);
        caller.changes.push_back({use.call, begin_piece(marks_itself) + name + " Do EMC"});
        caller.called.erase(caller.called.find(use.name));
        caller.called.insert(name);
    }

    QPDF& file_;
    const PageContent& content_;
    const PageEdit& edit_;
    Tables& tables_;
    TextChanges text_;
    std::vector<std::vector<const TaggedSection*>> sections_;  ///< By stream.
    std::map<std::uint32_t, ChangedStream> streams_;
    std::string on_top_;
};

}  // namespace

void rewrite_content(QPDF& file, const Object& page, const PageContent& content, const PageEdit& edit, Tables& tables) {
    PageEditor(file, content, edit, tables).rewrite(page);
}

}  // namespace pdftx::pdf
