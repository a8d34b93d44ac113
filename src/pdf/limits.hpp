// Limits on one file, set well above real use, so that a hostile or broken one is refused within seconds.
#pragma once

#include <cstdint>
#include <string_view>

namespace pdftx::pdf {

struct Limit {
    std::uint64_t most;
    std::string_view subject;

    /// Throws FileError when `amount` is over the limit.
    void check(std::uint64_t amount) const {
        if (amount > most) {
            refuse();
        }
    }
    [[noreturn]] void refuse() const;
};

namespace limits {
constexpr Limit file_size{2'000'000'000, "bytes in a file"};
constexpr Limit pages{20'000, "pages in a file"};
constexpr Limit stream_size{256'000'000, "decompressed bytes of content on a page"};
constexpr Limit content_size{2'000'000'000, "decompressed bytes of content in a file"};
constexpr Limit operators{20'000'000, "operators on a page"};
constexpr Limit marks{1'000'000, "unbalanced operators or tagged sections on a page"};
constexpr Limit form_depth{40, "forms nested in each other"};
constexpr Limit form_uses{200'000, "uses of forms on a page"};
constexpr Limit saved_states{50'000, "graphics states or marked sections open at once"};
constexpr Limit operands{1'000'000, "operands of one operator"};
constexpr Limit glyphs{500'000, "glyphs on a page"};
constexpr Limit file_glyphs{50'000'000, "glyphs in a file"};
constexpr Limit crowding{200'000'000, "comparisons between things that crowd a page"};
constexpr Limit characters{200'000, "distinct characters in a file's fonts"};
}  // namespace limits

}  // namespace pdftx::pdf
