// Measures of a scan are noisy, and some are wild, so they are pooled by a weighted median.
#pragma once

#include <algorithm>
#include <vector>

namespace pdftx::scan {

struct Vote {
    double value = 0;
    double weight = 0;
};

/// 0 without votes.
inline double median(std::vector<Vote> votes) {
    std::ranges::sort(votes, {}, &Vote::value);
    double half = 0;
    for (const Vote& vote : votes) {
        half += vote.weight / 2;
    }
    const auto middle = std::ranges::find_if(votes, [&half](const Vote& vote) { return (half -= vote.weight) <= 0; });
    return middle == votes.end() ? 0 : middle->value;
}

}  // namespace pdftx::scan
