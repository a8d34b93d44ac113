#include "pdf/navigation.hpp"

#include <map>
#include <set>

#include "pdf/annotations.hpp"
#include "pdf/marking.hpp"
#include "pdf/page_attributes.hpp"

namespace pdftx::pdf {
namespace {

/// A reader's highlight stays one annotation, with its comment.
void move_marking(QPDF& file, const Object& annotation, std::span<const Rect> lines, int turns) {
    std::vector<Object> corners;
    Rect bounds;
    for (const Rect& box : lines) {
        for (const double value : {box.x0, box.y1, box.x1, box.y1, box.x0, box.y0, box.x1, box.y0}) {
            corners.push_back(Object::newReal(value, 3));
        }
        bounds.add(box);
    }
    change_entry(annotation, "/QuadPoints", Object::newArray(corners));
    change_entry(annotation, "/Rect", to_object(bounds));
    change_entry(annotation, "/AP", Object::newDictionary({{"/N", draw_marking(file, annotation, lines, turns)}}));
}

}  // namespace

std::vector<Object> find_bookmarks(const Object& catalog) {
    std::vector<Object> bookmarks;
    std::set<QPDFObjGen> seen;
    std::vector<Object> pending{entry(entry(catalog, "/Outlines"), "/First")};
    while (!pending.empty()) {
        Object item = pending.back();
        pending.pop_back();
        if (item.isDictionary() && seen.insert(item.getObjGen()).second) {
            bookmarks.push_back(item);
            pending.push_back(entry(item, "/Next"));
            pending.push_back(entry(item, "/First"));
        }
    }
    return bookmarks;
}

void move_links(QPDF& file, Object page, std::span<const MovedLink> links) {
    if (links.empty()) {
        return;
    }
    std::vector<Object> annotations = items(entry(page, "/Annots"));
    std::set<std::uint32_t> replaced;
    std::map<std::uint32_t, std::vector<Rect>> marked;
    const std::vector<Object> originals = annotations;
    for (const MovedLink& link : links) {
        if (name_of(entry(originals.at(link.annotation), "/Subtype")) != "/Link") {
            marked[link.annotation].push_back(link.box);
            continue;
        }
        Object moved = copy_of(originals.at(link.annotation));
        moved.replaceKey("/Rect", to_object(link.box));
        moved.removeKey("/QuadPoints");
        if (replaced.insert(link.annotation).second) {
            annotations[link.annotation] = file.makeIndirectObject(moved);
        } else {
            moved.removeKey("/NM");
            annotations.push_back(file.makeIndirectObject(moved));
        }
    }
    for (const auto& [index, lines] : marked) {
        move_marking(file, originals[index], lines, quarter_turns(page));
    }
    page.replaceKey("/Annots", Object::newArray(annotations));
}

}  // namespace pdftx::pdf
