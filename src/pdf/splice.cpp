#include "pdf/splice.hpp"

#include <algorithm>

namespace pdftx::pdf {

std::string spliced(std::string_view content, std::vector<Splice> splices) {
    std::ranges::stable_sort(splices, {}, [](const Splice& splice) { return std::pair(splice.begin, splice.end); });
    std::string changed;
    changed.reserve(content.size());
    std::size_t copied = 0;
    for (const auto& [begin, end, text] : splices) {
        if (begin >= copied) {
            changed.append(content.substr(copied, begin - copied)).append(text);
            copied = end;
        }
    }
    return changed.append(content.substr(copied));
}

}  // namespace pdftx::pdf
