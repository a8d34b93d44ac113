// Keeps links and bookmarks true when pages are doubled or moved.
#pragma once

#include <map>
#include <optional>

#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// Where a source page's content is now.
struct PagePlace {
    Object page;
    Point shift;
    std::optional<double> left_edge;  ///< When it shares the page with something to its left or right.
};

/// One side of a bilingual file: the originals, or the translations.
class Side {
public:
    /// One place for each of the source's pages. Make it before any side's `lead_navigation_here`.
    Side(const Object& catalog, const std::vector<Object>& source_pages, std::vector<PagePlace> places);

    [[nodiscard]] const PagePlace& place(std::size_t page) const { return places_.at(page); }

    /// Changes a link, a button or a bookmark to lead to this side. "Next page" counts from `page`, where there is one.
    void lead_here(Object owner, std::optional<std::size_t> page = {}) const;

    /// The same for the bookmarks, the named destinations and the opening view.
    void lead_navigation_here(Object catalog) const;

private:
    [[nodiscard]] Object destination(Object old) const;
    [[nodiscard]] Object action(const Object& old, std::optional<std::size_t> page, int& allowance) const;
    [[nodiscard]] std::optional<std::size_t> page_named(const std::string& name, std::size_t from) const;

    std::vector<PagePlace> places_;
    std::map<QPDFObjGen, std::size_t> page_numbers_;
    std::map<std::string, Object> named_;
};

}  // namespace pdftx::pdf
