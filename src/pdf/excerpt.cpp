#include "pdf/excerpt.hpp"

#include <set>

#include <qpdf/QPDFPageLabelDocumentHelper.hh>

#include "pdf/destinations.hpp"
#include "pdf/navigation.hpp"
#include "pdf/page_attributes.hpp"

namespace pdftx::pdf {
namespace {

using Identities = std::set<QPDFObjGen>;

constexpr int deepest_field = 64;

bool leads_out(const Object& destination, const Identities& kept) {
    const std::vector<Object> parts = items(destination);
    return !parts.empty() && parts[0].isIndirect() && !kept.contains(parts[0].getObjGen());
}

/// A button that leads out is still a field.
bool is_dead_link(const Object& owner, const Identities& kept) {
    return name_of(entry(owner, "/Subtype")) != "/Widget" &&
           (leads_out(entry(owner, "/Dest"), kept) || leads_out(entry(entry(owner, "/A"), "/D"), kept));
}

/// One that leads out stays only as the heading of others that do not.
void prune_bookmarks(const Object& catalog, const Identities& kept) {
    std::vector<Object> bookmarks = find_bookmarks(catalog);
    bookmarks.insert(bookmarks.begin(), entry(catalog, "/Outlines"));
    Identities seen;
    Identities staying;
    for (auto parent = bookmarks.rbegin(); parent != bookmarks.rend() && parent->isDictionary(); ++parent) {
        Object first = Object::newNull();
        Object last = Object::newNull();
        long long shown = 0;
        for (Object kid = parent->getKey("/First"); kid.isDictionary() && seen.insert(kid.getObjGen()).second;) {
            const Object next = kid.getKey("/Next");
            if (staying.contains(kid.getObjGen())) {
                kid.replaceKey("/Prev", last);
                kid.removeKey("/Next");
                last.isNull() ? void(first = kid) : last.replaceKey("/Next", kid);
                last = kid;
                shown += 1 + std::max(std::llround(number_of(kid.getKey("/Count"))), 0LL);
            }
            kid = next;
        }
        const long long sign = number_of(parent->getKey("/Count")) < 0 ? -1 : 1;
        parent->replaceKey("/First", first);
        parent->replaceKey("/Last", last);
        parent->replaceKey("/Count", shown == 0 ? Object::newNull() : Object::newInteger(sign * shown));
        const bool is_dead = is_dead_link(*parent, kept);
        if (is_dead) {
            parent->removeKey("/Dest");
            parent->removeKey("/A");
        }
        if (!is_dead || shown > 0) {
            staying.insert(parent->getObjGen());
        }
    }
}

/// Leaves the fields that have a widget among those shown, and says whether there are any.
bool prune_fields(Object owner, const char* key, Identities& shown, Identities& seen, int depth) {
    std::vector<Object> fields = items(entry(owner, key));
    if (fields.empty()) {
        return false;
    }
    std::erase_if(fields, [&](const Object& field) {
        const QPDFObjGen identity = field.getObjGen();
        if (depth < deepest_field && seen.insert(identity).second &&
            prune_fields(field, "/Kids", shown, seen, depth + 1)) {
            shown.insert(identity);
        }
        return !shown.contains(identity);
    });
    owner.replaceKey(key, Object::newArray(fields));
    return !fields.empty();
}

void remove_other_pages(QPDF& file, const Identities& kept) {
    file.pushInheritedAttributesToPage();
    const std::vector<Object> pages = file.getAllPages();
    Object catalog = file.getRoot();
    std::vector<PagePlace> places;
    std::ranges::transform(pages, std::back_inserter(places), [](const Object& page) { return PagePlace{page}; });
    const Side side(catalog, pages, std::move(places));
    side.lead_navigation_here(catalog);

    QPDFPageLabelDocumentHelper labels(file);
    Object tree = catalog.getKey("/Pages");
    std::vector<Object> order;
    std::vector<Object> ranges;
    Identities shown;
    for (long long number = 0; number < std::ssize(pages); ++number) {
        Object page = pages[number];
        if (!kept.contains(page.getObjGen())) {
            continue;
        }
        std::vector<Object> annotations = items(entry(page, "/Annots"));
        std::erase_if(annotations, [&](const Object& annotation) {
            if (name_of(entry(annotation, "/Subtype")) != "/Link") {
                shown.insert(annotation.getObjGen());
                return false;
            }
            side.lead_here(annotation);
            return is_dead_link(annotation, kept);
        });
        page.replaceKey("/Annots", annotations.empty() ? Object::newNull() : Object::newArray(annotations));
        page.replaceKey("/Parent", tree);
        page.removeKey("/B");
        ranges.insert(ranges.end(), {Object::newInteger(std::ssize(order)), label_of_page(labels, number)});
        order.push_back(page);
    }
    prune_bookmarks(catalog, kept);
    Identities seen;
    if (Object form = entry(catalog, "/AcroForm"); form.isDictionary()) {
        prune_fields(form, "/Fields", shown, seen, 0);
        prune_fields(form, "/CO", shown, seen, 0);
    }
    const Object opening = entry(catalog, "/OpenAction");
    if (leads_out(opening, kept) || leads_out(entry(opening, "/D"), kept)) {
        catalog.removeKey("/OpenAction");
    }
    catalog.removeKey("/Threads");
    catalog.replaceKey("/PageLabels", Object::newDictionary({{"/Nums", Object::newArray(ranges)}}));
    tree.replaceKey("/Kids", Object::newArray(order));
    tree.replaceKey("/Count", Object::newInteger(std::ssize(order)));
    file.updateAllPagesCache();
    // Whatever still names one of them must not bring its content along.
    for (const Object& page : pages) {
        if (!kept.contains(page.getObjGen())) {
            file.replaceObject(page.getObjGen(), Object::newNull());
        }
    }
}

}  // namespace

void keep_only_pages(QPDF& file, std::span<const int> chosen, PairedPages& shown) {
    Identities kept;
    for (ShownPages* side : {&shown.translated, &shown.original}) {
        for (int index = 0; index < std::ssize(*side); ++index) {
            std::optional<ShownPage>& page = (*side)[index];
            if (page && std::ranges::binary_search(chosen, index)) {
                kept.insert(page->page.getObjGen());
            } else {
                page.reset();
            }
        }
    }
    remove_other_pages(file, kept);
    for (ShownPages* side : {&shown.translated, &shown.original}) {
        for (std::optional<ShownPage>& page : *side) {
            if (page) {
                std::erase_if(page->annotations,
                              [&](const Object& annotation) { return is_dead_link(annotation, kept); });
            }
        }
    }
}

}  // namespace pdftx::pdf
