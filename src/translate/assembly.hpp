#pragma once

#include <functional>
#include <vector>

#include "translate/outcome.hpp"

namespace pdftx::translate {

/// Puts the translations of a cut segment's parts together again.
class Assembly {
public:
    Assembly(std::vector<text::Segment> parts, std::function<void(Outcome)> report);

    /// Reports the whole, if this was the last part missing.
    void add(std::size_t index, Outcome outcome);

private:
    [[nodiscard]] Outcome join() const;

    std::vector<text::Segment> parts_;
    std::vector<Outcome> outcomes_;
    std::size_t missing_;
    std::function<void(Outcome)> report_;
};

}  // namespace pdftx::translate
