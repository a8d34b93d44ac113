#include "pdf/page_editor.hpp"

#include "pdf/eraser.hpp"
#include "pdf/nesting.hpp"
#include "pdf/painter.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

struct ChangedStream {
    std::vector<Replacement> changes;
    Resources resources;
    std::multiset<std::string> called;
};

/// The first point after the drawing's old text where no clip would cut it, or null for the top of the page.
const Anchor* find_anchor(const std::vector<Anchor>& anchors, const Drawing& drawing) {
    auto anchor = std::ranges::upper_bound(anchors, drawing.after_glyph, {}, &Anchor::glyphs_before);
    for (std::size_t tries = 0; anchor != anchors.end() && tries < Anchor::most_tried; ++anchor, ++tries) {
        if (anchor->clip.contains(drawing.bounds)) {
            return &*anchor;
        }
    }
    return nullptr;
}

std::string changed_data(const StreamUse& stream, std::vector<Replacement> changes) {
    changes.insert(changes.end(), stream.repairs.begin(), stream.repairs.end());
    std::ranges::stable_sort(changes, {}, [](const Replacement& r) { return std::pair(r.place.begin, r.place.end); });
    std::string data;
    data.reserve(stream.data->size());
    std::size_t copied = 0;
    for (const Replacement& change : changes) {
        if (change.place.begin >= copied) {
            data.append(*stream.data, copied, change.place.begin - copied).append(change.text);
            copied = change.place.end;
        }
    }
    return strictly_nested(data.append(*stream.data, copied));
}

/// Each use would need its own copy, so a form that the page draws again and again is left as it is.
std::vector<std::uint32_t> forms_to_balance(const PageContent& content) {
    std::map<const std::string*, int> uses;
    for (const StreamUse& use : content.streams) {
        ++uses[use.data.get()];
    }
    std::vector<std::uint32_t> forms;
    for (std::uint32_t index = 1; index < content.streams.size(); ++index) {
        const StreamUse& use = content.streams[index];
        const bool is_balanced = std::ranges::all_of(use.repairs, [](const Replacement& r) { return r.text == "\n"; });
        if (!is_balanced && uses[use.data.get()] == 1) {
            forms.push_back(index);
        }
    }
    return forms;
}

Object copy_form(QPDF& file, const StreamUse& use, ChangedStream& changed) {
    Object copy = new_stream(file, changed_data(use, std::move(changed.changes)));
    for (const auto& [key, value] : Object(use.form).getDict().getDictAsMap()) {
        if (key != "/Filter" && key != "/DecodeParms" && key != "/Length" && key != "/PieceInfo") {
            copy.getDict().replaceKey(key, value);
        }
    }
    changed.resources.keep_only_objects(changed.called);
    copy.getDict().replaceKey("/Resources", changed.resources.dictionary());
    return copy;
}

}  // namespace

void rewrite_content(QPDF& file, Object page, const PageContent& content, const PageEdit& edit, Tables& tables) {
    std::map<std::uint32_t, ChangedStream> streams;
    const auto changed = [&](std::uint32_t index) -> ChangedStream& {
        if (!streams.contains(index)) {
            const StreamUse& use = content.streams[index];
            streams.emplace(index, ChangedStream{{}, Resources(use.resources), use.called});
        }
        return streams.at(index);
    };
    ChangedStream& top = changed(0);
    for (const std::uint32_t form : forms_to_balance(content)) {
        changed(form);
    }

    for (Replacement& change : erase(content, edit)) {
        changed(change.place.stream).changes.push_back(std::move(change));
    }
    std::string on_top;
    for (const Drawing& drawing : edit.drawings) {
        if (const Anchor* anchor = find_anchor(content.anchors, drawing)) {
            ChangedStream& stream = changed(anchor->place.stream);
            stream.changes.push_back({anchor->place, paint(drawing, anchor->ctm, tables, stream.resources)});
        } else {
            on_top += paint(drawing, {}, tables, top.resources);
        }
    }
    for (const auto& [shape, move] : edit.moved_shapes) {
        if (const ShapeSource& source = content.shape_sources.at(shape); source.picture) {
            const std::string name = top.resources.add("/XObject", *source.picture);
            top.called.insert(name);
            on_top += "\nq ";
            put_matrix(on_top, source.ctm * move);
            on_top += "cm " + name + " Do Q";
        }
    }

    // Innermost first, since a copied form changes its caller.
    while (streams.size() > 1) {
        auto last = streams.extract(std::prev(streams.end()));
        const StreamUse& use = content.streams[last.key()];
        ChangedStream& caller = changed(use.call.stream);
        const std::string name = caller.resources.add("/XObject", copy_form(file, use, last.mapped()));
        caller.changes.push_back({use.call, name + " Do"});
        caller.called.erase(caller.called.find(use.name));
        caller.called.insert(name);
    }

    top.resources.keep_only_objects(top.called);
    page.replaceKey("/Resources", top.resources.dictionary());
    page.replaceKey("/Contents",
                    new_stream(file, "q\n" + changed_data(content.streams[0], std::move(top.changes)) + "Q" + on_top));
    // These hold the page as it was: a thumbnail, and an editor's private copy.
    page.removeKey("/Thumb");
    page.removeKey("/PieceInfo");
}

}  // namespace pdftx::pdf
