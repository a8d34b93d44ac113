// Numbers in a page's glyphs. Those of every page are kept until the file is written, so they are kept as runs.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace pdftx::pdf {

class GlyphSet {
public:
    struct Run {
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
    };

    GlyphSet() = default;
    explicit GlyphSet(std::vector<std::uint32_t> glyphs);

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::uint32_t front() const { return runs_.front().begin; }
    [[nodiscard]] std::uint32_t back() const { return runs_.back().end - 1; }
    [[nodiscard]] std::span<const Run> runs() const { return runs_; }
    [[nodiscard]] std::vector<std::uint32_t> list() const;

private:
    std::vector<Run> runs_;
    std::size_t size_ = 0;
};

}  // namespace pdftx::pdf
