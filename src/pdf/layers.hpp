// Which optional content is switched off when a file is opened for viewing.
#pragma once

#include <set>

#include "pdf/objects.hpp"

namespace pdftx::pdf {

class Layers {
public:
    explicit Layers(const Object& catalog);

    /// Of an optional content group, or a membership dictionary.
    [[nodiscard]] bool is_hidden(const Object& layer) const;

private:
    /// Of a visibility expression. `budget` counts down its terms, since one may refer to itself.
    [[nodiscard]] bool holds(const Object& expression, int& budget) const;

    std::set<QPDFObjGen> hidden_;
};

}  // namespace pdftx::pdf
