#include "pdf/page_content.hpp"

#include <map>

namespace pdftx::pdf {

std::vector<bool> find_repeated_forms(const PageContent& content) {
    std::map<const std::string*, int> uses;
    for (const StreamUse& use : content.streams) {
        ++uses[use.data.get()];
    }
    std::vector<bool> repeated;
    for (const StreamUse& use : content.streams) {
        repeated.push_back(uses[use.data.get()] > 1);
    }
    return repeated;
}

}  // namespace pdftx::pdf
