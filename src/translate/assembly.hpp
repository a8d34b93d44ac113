#pragma once

#include <vector>

#include "translate/outcome.hpp"

namespace pdftx::translate {

/// Puts the translations of a cut segment's parts together again.
class Assembly {
public:
    explicit Assembly(std::vector<text::Segment> parts);

    /// The outcome for the whole, once this was the last part missing.
    std::optional<Outcome> add(std::size_t index, Outcome outcome);

private:
    [[nodiscard]] Outcome join() const;

    std::vector<text::Segment> parts_;
    std::vector<Outcome> outcomes_;
    std::size_t missing_;
};

}  // namespace pdftx::translate
