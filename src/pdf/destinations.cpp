#include "pdf/destinations.hpp"

#include <set>

#include "pdf/navigation.hpp"

namespace pdftx::pdf {
namespace {

/// Actions can be chained in a ring.
constexpr int most_chained_actions = 64;

/// The arrays of a name tree, in which each name is followed by its destination.
std::vector<Object> lists_of_names(const Object& catalog) {
    std::vector<Object> lists;
    std::set<QPDFObjGen> seen;
    std::vector<Object> pending{entry(entry(catalog, "/Names"), "/Dests")};
    while (!pending.empty()) {
        Object node = pending.back();
        pending.pop_back();
        if (!node.isIndirect() || seen.insert(node.getObjGen()).second) {
            lists.push_back(entry(node, "/Names"));
            std::ranges::copy(items(entry(node, "/Kids")), std::back_inserter(pending));
        }
    }
    return lists;
}

std::string key_of(Object name) {
    return name.isString() ? "/" + name.getUTF8Value() : name_of(name);
}

/// The operands after the page and the kind of view: which are x and which y.
std::string_view axes_of(const std::string& view) {
    if (view == "/XYZ") {
        return "xy";
    }
    if (view == "/FitR") {
        return "xyxy";
    }
    if (view == "/FitH" || view == "/FitBH") {
        return "y";
    }
    return view == "/FitV" || view == "/FitBV" ? "x" : "";
}

}  // namespace

Side::Side(const Object& catalog, const std::vector<Object>& source_pages, std::vector<PagePlace> places)
    : places_(std::move(places)), named_(copy_of(entry(catalog, "/Dests")).getDictAsMap()) {
    for (std::size_t page = 0; page < source_pages.size(); ++page) {
        page_numbers_.emplace(source_pages[page].getObjGen(), page);
    }
    for (const Object& list : lists_of_names(catalog)) {
        const std::vector<Object> pairs = items(list);
        for (std::size_t index = 0; index + 1 < pairs.size(); index += 2) {
            named_.emplace(key_of(pairs[index]), pairs[index + 1]);
        }
    }
}

/// A name stands for one place only, so the result is always explicit. What leads nowhere is left as it is.
Object Side::destination(Object old) const {
    const auto named = named_.find(key_of(old));
    Object target = named == named_.end() ? old : named->second;
    std::vector<Object> parts = items(target.isDictionary() ? entry(target, "/D") : target);
    if (parts.size() < 2) {
        return old;
    }
    // Some producers give the page's number, as only a link to another file should.
    const auto known = page_numbers_.find(parts[0].getObjGen());
    const double page = known != page_numbers_.end() ? static_cast<double>(known->second) : number_of(parts[0], -1);
    if (page < 0 || page >= static_cast<double>(places_.size())) {
        return old;
    }
    const PagePlace& to = places_[static_cast<std::size_t>(page)];
    parts[0] = to.page;
    const std::string_view axes = axes_of(name_of(parts[1]));
    for (std::size_t axis = 0; axis < axes.size() && axis + 2 < parts.size(); ++axis) {
        Object& coordinate = parts[axis + 2];
        if (coordinate.isNumber()) {
            coordinate = Object::newReal(number_of(coordinate) + (axes[axis] == 'x' ? to.shift.x : to.shift.y), 3);
        } else if (axes[axis] == 'x' && to.left_edge) {
            coordinate = Object::newReal(*to.left_edge, 3);
        }
    }
    return Object::newArray(parts);
}

std::optional<std::size_t> Side::page_named(const std::string& name, std::size_t from) const {
    const std::size_t last = places_.size() - 1;
    const std::map<std::string, std::size_t> pages = {{"/FirstPage", 0},
                                                      {"/PrevPage", from - std::min<std::size_t>(from, 1)},
                                                      {"/NextPage", std::min(from + 1, last)},
                                                      {"/LastPage", last}};
    const auto found = pages.find(name);
    return found == pages.end() ? std::nullopt : std::optional(found->second);
}

Object Side::action(const Object& old, std::optional<std::size_t> page, int& allowance) const {
    const std::string kind = name_of(entry(old, "/S"));
    Object next = entry(old, "/Next");
    if (--allowance < 0 || (kind != "/GoTo" && kind != "/Named" && next.isNull())) {
        return old;
    }
    Object changed = copy_of(old);
    if (kind == "/GoTo") {
        changed.replaceKey("/D", destination(entry(old, "/D")));
    } else if (const auto target = page ? page_named(name_of(entry(old, "/N")), *page) : std::nullopt) {
        changed = Object::parse("<< /S /GoTo /D [null /XYZ null null null] >>");
        changed.getKey("/D").setArrayItem(0, places_[*target].page);
    }
    if (!next.isNull()) {
        std::vector<Object> chain = next.isArray() ? items(next) : std::vector{next};
        for (Object& link : chain) {
            link = action(link, page, allowance);
        }
        changed.replaceKey("/Next", Object::newArray(chain));
    }
    return changed;
}

void Side::lead_here(Object owner, std::optional<std::size_t> page) const {
    int allowance = most_chained_actions;
    if (owner.hasKey("/Dest")) {
        owner.replaceKey("/Dest", destination(owner.getKey("/Dest")));
    }
    if (owner.hasKey("/A")) {
        owner.replaceKey("/A", action(owner.getKey("/A"), page, allowance));
    }
    if (owner.hasKey("/AA")) {
        Object triggers = copy_of(owner.getKey("/AA"));
        for (const auto& [event, old] : triggers.getDictAsMap()) {
            triggers.replaceKey(event, action(old, page, allowance));
        }
        owner.replaceKey("/AA", triggers);
    }
}

void Side::lead_navigation_here(Object catalog) const {
    for (const Object& bookmark : find_bookmarks(catalog)) {
        lead_here(bookmark);
    }
    for (Object list : lists_of_names(catalog)) {
        const std::vector<Object> pairs = items(list);
        for (std::size_t index = 1; index < pairs.size(); index += 2) {
            list.setArrayItem(static_cast<int>(index), destination(pairs[index]));
        }
    }
    Object names = entry(catalog, "/Dests");
    for (const auto& [name, old] : copy_of(names).getDictAsMap()) {
        names.replaceKey(name, destination(old));
    }
    if (Object opening = entry(catalog, "/OpenAction"); !opening.isNull()) {
        int allowance = most_chained_actions;
        catalog.replaceKey("/OpenAction", opening.isArray() ? destination(opening) : action(opening, {}, allowance));
    }
}

}  // namespace pdftx::pdf
