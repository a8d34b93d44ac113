// Which of a document's text is translated.
#pragma once

#include <limits>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace pdftx::layout {
enum class Role;
}

namespace pdftx::rewrite {

/// Pages as users count them, from 1. By default, all of them.
class PageRanges {
public:
    static constexpr int to_the_end = std::numeric_limits<int>::max();

    struct Range {
        int first = 1;
        int last = to_the_end;
    };

    PageRanges() = default;

    /// At least one range. They may overlap, and come in any order.
    explicit PageRanges(std::vector<Range> ranges);

    [[nodiscard]] bool is_all() const;

    /// Those that a document has, in order and counting from 0.
    [[nodiscard]] std::vector<int> indices(int page_count) const;

    /// "1-3,7-": the same however the pages were named.
    [[nodiscard]] std::string to_string() const;

private:
    std::vector<Range> ranges_{Range{1, to_the_end}};
};

struct SkippedRoles {
    /// Takes "references", "tables", "figures" or "headers", also in the singular. False for any other word.
    bool add(std::string_view kind);

    /// "table,reference": the same however they were named.
    [[nodiscard]] std::string to_string() const;

    std::set<layout::Role> roles;
};

std::string_view name_of(layout::Role role);

}  // namespace pdftx::rewrite
