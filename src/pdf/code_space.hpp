// The only part of a CMap that we read ourselves: how a string splits into codes. Poppler does the mapping.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pdf/page.hpp"

namespace pdftx::pdf {

class CodeSpace {
public:
    /// One byte a code, as in simple fonts.
    CodeSpace() = default;

    static CodeSpace predefined(const std::string& name);
    static CodeSpace embedded(std::string_view cmap);

    /// The code that `bytes`, which must not be empty, starts with.
    [[nodiscard]] Code first_code(std::string_view bytes) const;
    [[nodiscard]] bool vertical() const { return vertical_; }

private:
    struct Range {
        std::string low;
        std::string high;
    };

    void read(std::string_view cmap, int depth);
    void read_predefined(const std::string& name, int depth);

    std::vector<Range> ranges_;
    std::size_t default_length_ = 1;
    bool vertical_ = false;
};

}  // namespace pdftx::pdf
