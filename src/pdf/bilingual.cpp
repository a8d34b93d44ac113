#include "pdf/bilingual.hpp"

#include <set>

#include <qpdf/QPDFPageLabelDocumentHelper.hh>

#include "pdf/annotations.hpp"
#include "pdf/destinations.hpp"
#include "pdf/page_attributes.hpp"
#include "pdf/shared_artwork.hpp"
#include "pdf/spread.hpp"

namespace pdftx::pdf {
namespace {

/// An original has the label of its translation, so that "page 5" still leads to the source's page 5.
void label_twins(QPDF& file, std::size_t page_count, const Originals& originals) {
    QPDFPageLabelDocumentHelper labels(file);
    std::vector<Object> ranges;
    long long position = 0;
    for (std::size_t page = 0; page < page_count; ++page) {
        const Object label = label_of_page(labels, static_cast<long long>(page));
        for (std::size_t copy = 0; copy <= originals.count(page); ++copy) {
            ranges.insert(ranges.end(), {Object::newInteger(position++), label});
        }
    }
    file.getRoot().replaceKey("/PageLabels", Object::newDictionary({{"/Nums", Object::newArray(ranges)}}));
}

void interleave(QPDF& file, const std::vector<Object>& pages, const Originals& originals) {
    label_twins(file, pages.size(), originals);
    std::vector<Object> order;
    for (std::size_t page = 0; page < pages.size(); ++page) {
        if (const auto original = originals.find(page); original != originals.end()) {
            order.push_back(original->second);
            order.back().removeKey("/B");  // An article's thread runs through the translations.
        }
        order.push_back(pages[page]);
    }
    Object tree = file.getRoot().getKey("/Pages");
    for (Object& page : order) {
        page.replaceKey("/Parent", tree);
    }
    tree.replaceKey("/Kids", Object::newArray(order));
    tree.replaceKey("/Count", Object::newInteger(std::ssize(order)));
    file.updateAllPagesCache();
}

class AnnotationMover {
public:
    explicit AnnotationMover(QPDF& file) : file_(file) {}

    /// Adds them to the page on which `side` shows the source's page number `page`.
    void put(const std::vector<Object>& annotations, const Side& side, std::size_t page, const Rect& visible) {
        const PagePlace& place = side.place(page);
        std::vector<Object> all = items(entry(place.page, "/Annots"));
        for (Object annotation : annotations) {
            if (!annotation.isDictionary()) {
                continue;
            }
            side.lead_here(annotation, page);
            annotation.replaceKey("/P", place.page);
            if (!visible.empty()) {
                shift_annotation(annotation, place.shift, visible);
            }
            all.push_back(annotation);
        }
        if (!all.empty()) {
            Object(place.page).replaceKey("/Annots", Object::newArray(all));
        }
    }

    /// Takes the list off a page. An annotation that an earlier page has too is copied, since each moves on its own.
    Object take(Object page) {
        std::vector<Object> annotations = items(entry(page, "/Annots"));
        for (Object& annotation : annotations) {
            if (annotation.isDictionary() &&
                (!annotation.isIndirect() || !seen_.insert(annotation.getObjGen()).second)) {
                annotation = file_.makeIndirectObject(copy_of(annotation));
            }
        }
        page.removeKey("/Annots");
        return Object::newArray(annotations);
    }

private:
    QPDF& file_;
    std::set<QPDFObjGen> seen_;
};

}  // namespace

Originals copy_pages(QPDF& file, std::span<const int> indices) {
    file.pushInheritedAttributesToPage();
    Originals originals;
    for (const int index : indices) {
        Object page = file.getAllPages().at(index);
        // The same annotation must be known as such in both lists.
        std::vector<Object> annotations = items(entry(page, "/Annots"));
        for (Object& annotation : annotations) {
            annotation = annotation.isIndirect() ? annotation : file.makeIndirectObject(annotation);
        }
        page.replaceKey("/Annots", Object::newArray(annotations));
        originals.emplace(index, file.makeIndirectObject(copy_of(page)));
    }
    return originals;
}

PairedPages pair_with_originals(QPDF& file, const Originals& originals, Pairing pairing) {
    const std::vector<Object> pages = file.getAllPages();
    std::vector<PagePlace> translated_places;
    translated_places.reserve(pages.size());
    PairedPages shown{{}, ShownPages(pages.size())};
    for (const Object& page : pages) {
        translated_places.push_back({page});
        shown.translated.emplace_back(ShownPage{page, page});
    }
    std::vector<PagePlace> original_places = translated_places;
    std::vector<Rect> cut_to(pages.size());
    SharedArtwork artwork(file);
    for (const auto& [index, original] : originals) {
        artwork.share(original, pages[index]);
        if (pairing == Pairing::alternate) {
            original_places[index].page = original;
            shown.original[index] = ShownPage{original, original};
        } else {
            const Spread spread = make_spread(file, original, pages[index]);
            original_places[index] = spread.original;
            translated_places[index] = spread.translated;
            cut_to[index] = spread.visible;
            shown.original[index] = ShownPage{pages[index], spread.original_form};
            shown.translated[index] = ShownPage{pages[index], spread.translated_form};
        }
    }

    Object catalog = file.getRoot();
    const Side original_side(catalog, pages, std::move(original_places));
    const Side translated_side(catalog, pages, std::move(translated_places));
    AnnotationMover mover(file);
    // All are copied before any is changed, since pages may share them.
    std::vector<TwinAnnotations> annotations;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const Object after = mover.take(pages[index]);
        if (const auto original = originals.find(index); original != originals.end()) {
            annotations.push_back(separate_annotations(file, entry(original->second, "/Annots"), after));
            Object(original->second).removeKey("/Annots");
        } else {
            annotations.push_back({.translated = items(after)});
        }
    }
    for (std::size_t index = 0; index < pages.size(); ++index) {
        mover.put(annotations[index].original, original_side, index, cut_to[index]);
        mover.put(annotations[index].translated, translated_side, index, cut_to[index]);
        for (auto [page, own] : {std::pair(&shown.original[index], &annotations[index].original),
                                 {&shown.translated[index], &annotations[index].translated}}) {
            if (*page) {
                (*page)->annotations = std::move(*own);
            }
        }
    }
    translated_side.lead_navigation_here(catalog);

    // The source's facing pages would now show the wrong pairs.
    if (name_of(entry(catalog, "/PageLayout")).starts_with("/Two")) {
        catalog.removeKey("/PageLayout");
    }
    if (pairing == Pairing::alternate) {
        interleave(file, pages, originals);
    }
    return shown;
}

}  // namespace pdftx::pdf
