// Where a segment came from, for people who want to see what was found.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/geometry.hpp"

namespace pdftx::rewrite {

struct Provenance {
    struct Line {
        Rect box;
        std::string_view rule;  ///< What joined it to the line above or, for a block's first, parted them.
    };

    struct Region {
        std::size_t number = 0;  ///< Tells the regions of one page apart.
        std::string_view kind;
        Rect box;
    };

    /// One paragraph on a page. Boxes are in the page's default user space.
    struct Part {
        int page = 0;  ///< From 1.
        Rect box;
        Rect room;
        std::string_view role;
        double size = 0;
        std::string_view align;
        std::string_view block;
        Region region;
        std::vector<Line> lines;
    };

    std::string_view kind;                  ///< "text", or the kind of label, such as "title".
    std::string markup;                     ///< What a service is asked, but for labels and glossary terms.
    std::vector<std::string> placeholders;  ///< What 1, 2, … stand for.
    std::vector<Part> parts;
};

}  // namespace pdftx::rewrite
