// A column is the blocks between two fixed things, such as a picture, a table or the margin. They share its height.
// A block that anything else is lined up with stays where it is, and so heads a column of its own.
#pragma once

#include "layout/obstacles.hpp"

namespace pdftx::layout {

class ColumnFinder {
public:
    ColumnFinder(const Plane& plane, const std::vector<Block>& blocks, std::vector<Paragraph>& paragraphs);

    /// Makes a region of the column that this block heads. Returns the block after its last.
    std::size_t find_from(std::size_t first);

private:
    struct Column {
        std::size_t first = 0;
        std::size_t end = 0;
        Rect box;
        std::uint32_t last_glyph = 0;
    };

    [[nodiscard]] Column with_next(Column column) const;
    [[nodiscard]] std::vector<const Obstacle*> obstacles_in(const Rect& area, const Column& column) const;
    [[nodiscard]] bool is_lined_up(std::size_t number) const;
    [[nodiscard]] bool takes_next(const Column& column) const;
    [[nodiscard]] Rect free_space_of(const Column& column) const;
    void find_marker(std::size_t number);

    const Plane& plane_;
    const std::vector<Block>& blocks_;
    std::vector<Paragraph>& paragraphs_;
    std::vector<Obstacle> obstacles_;
    BoxIndex index_;
    BoxIndex rooms_;  ///< Of the blocks, which may grow under a column's foot.
    Rect area_;
};

}  // namespace pdftx::layout
