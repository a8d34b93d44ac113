#include "rewrite/notices.hpp"

#include <map>

#include <fmt/format.h>

#include "typeset/fonts.hpp"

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
    std::map<std::string, std::vector<std::uint32_t>> by_package;
    for (const char32_t character : missing) {
        by_package[typeset::package_for(character)].push_back(character);
    }
    for (const auto& [package, characters] : by_package) {
        notices.push_back(fmt::format("no installed font has U+{:04X}{}; install {}", characters.front(),
                                      characters.size() > 1 ? fmt::format(" and {} more", characters.size() - 1) : "",
                                      package));
    }
}

void note_withdrawn(std::vector<Notice>& notices, const pdf::Withdrawn& withdrawn) {
    if (withdrawn.tags) {
        notices.emplace_back("the accessibility tags were removed, since they describe the source's text");
    }
    for (const std::string& standard : withdrawn.standards) {
        notices.push_back(fmt::format("the claim to conform to {} was removed, since it may no longer hold", standard));
    }
    if (withdrawn.signature) {
        notices.emplace_back("the digital signature was removed, since it cannot hold for a translation");
    }
}

}  // namespace pdftx::rewrite
