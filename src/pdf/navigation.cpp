#include "pdf/navigation.hpp"

#include <set>

namespace pdftx::pdf {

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
