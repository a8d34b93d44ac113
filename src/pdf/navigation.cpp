#include "pdf/navigation.hpp"

#include <set>

namespace pdftx::pdf {
namespace {

/// A reader's highlight stays one annotation, with its comment. Viewers draw it anew from its corners.
void add_marked_line(Object annotation, const Rect& box, bool is_first) {
    std::vector<Object> corners = is_first ? std::vector<Object>() : items(entry(annotation, "/QuadPoints"));
    for (const double value : {box.x0, box.y1, box.x1, box.y1, box.x0, box.y0, box.x1, box.y0}) {
        corners.push_back(Object::newReal(value, 3));
    }
    Rect bounds = is_first ? Rect() : rect_of(entry(annotation, "/Rect"));
    bounds.add(box);
    annotation.replaceKey("/QuadPoints", Object::newArray(corners));
    annotation.replaceKey("/Rect", to_object(bounds));
    annotation.removeKey("/AP");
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
    const std::vector<Object> originals = annotations;
    for (const MovedLink& link : links) {
        if (name_of(entry(originals.at(link.annotation), "/Subtype")) != "/Link") {
            add_marked_line(originals[link.annotation], link.box, replaced.insert(link.annotation).second);
            continue;
        }
        Object moved = copy_of(originals.at(link.annotation));
        moved.replaceKey("/Rect", to_object(link.box));
        moved.removeKey("/QuadPoints");
        if (replaced.insert(link.annotation).second) {
            annotations[link.annotation] = file.makeIndirectObject(moved);
        } else {
            annotations.push_back(file.makeIndirectObject(moved));
        }
    }
    page.replaceKey("/Annots", Object::newArray(annotations));
}

}  // namespace pdftx::pdf
