#include "notices.hpp"

#include <spdlog/fmt/fmt.h>

#include "pdftx/typeset/fonts.hpp"

namespace pdftx::rewrite {

void note_pages(std::vector<Notice>& notices, std::span<const int> pages, std::string_view what) {
    std::string list;
    for (std::size_t first = 0, last = 0; first < pages.size(); first = ++last) {
        while (last + 1 < pages.size() && pages[last + 1] == pages[last] + 1) {
            ++last;
        }
        list += fmt::format("{}{}", list.empty() ? "" : ", ", pages[first] + 1);
        list += last > first ? fmt::format("-{}", pages[last] + 1) : "";
    }
    if (!pages.empty()) {
        notices.push_back(fmt::format("{} {}: {}", pages.size() == 1 ? "page" : "pages", list, what));
    }
}

void note_missing_characters(std::vector<Notice>& notices, const std::set<char32_t>& missing) {
    if (!missing.empty()) {
        const char32_t first = *missing.begin();
        notices.push_back(fmt::format("no installed font has U+{:04X}{}; install {}", static_cast<std::uint32_t>(first),
                                      missing.size() > 1 ? fmt::format(" and {} more", missing.size() - 1) : "",
                                      typeset::package_for(first)));
    }
}

}  // namespace pdftx::rewrite
