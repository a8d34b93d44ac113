#include "rewrite/selection.hpp"

#include <algorithm>
#include <array>

#include "layout/paragraph.hpp"

namespace pdftx::rewrite {
namespace {

struct NamedRole {
    std::string_view name;
    layout::Role role;
};

constexpr std::array skippable_roles = {
    NamedRole{"header", layout::Role::header}, NamedRole{"table", layout::Role::table},
    NamedRole{"figure", layout::Role::figure}, NamedRole{"reference", layout::Role::reference}};

}  // namespace

PageRanges::PageRanges(std::vector<Range> ranges) {
    std::ranges::sort(ranges, {}, &Range::first);
    ranges_ = {ranges.at(0)};
    for (const Range& range : ranges) {
        if (range.first - 1 <= ranges_.back().last) {
            ranges_.back().last = std::max(ranges_.back().last, range.last);
        } else {
            ranges_.push_back(range);
        }
    }
}

bool PageRanges::is_all() const {
    return ranges_.front().first == 1 && ranges_.front().last == to_the_end;
}

std::vector<int> PageRanges::indices(int page_count) const {
    std::vector<int> pages;
    for (const auto& [first, last] : ranges_) {
        for (int index = first - 1; index < std::min(last, page_count); ++index) {
            pages.push_back(index);
        }
    }
    return pages;
}

std::string PageRanges::to_string() const {
    std::string text;
    for (const auto& [first, last] : ranges_) {
        text += text.empty() ? "" : ",";
        text += std::to_string(first);
        if (last != first) {
            text += '-';
            text += last == to_the_end ? "" : std::to_string(last);
        }
    }
    return text;
}

bool SkippedRoles::add(std::string_view kind) {
    kind.remove_suffix(kind.ends_with('s') ? 1 : 0);
    const auto* found = std::ranges::find(skippable_roles, kind, &NamedRole::name);
    if (found == skippable_roles.end()) {
        return false;
    }
    roles.insert(found->role);
    return true;
}

std::string SkippedRoles::to_string() const {
    std::string text;
    for (const layout::Role role : roles) {
        text.append(text.empty() ? "" : ",").append(name_of(role));
    }
    return text;
}

std::string_view name_of(layout::Role role) {
    const auto* found = std::ranges::find(skippable_roles, role, &NamedRole::role);
    return found == skippable_roles.end() ? "body" : found->name;
}

}  // namespace pdftx::rewrite
