#include "rewrite/findings.hpp"

#include <map>

#include <fmt/format.h>

#include "typeset/fonts.hpp"

namespace pdftx::rewrite {

using enum Finding::Level;

void check_pages(std::vector<Finding>& findings, std::span<const int> pages, const std::string& kind,
                 const std::string& message) {
    for (const int page : pages) {
        findings.push_back({kind, check, page + 1, message});
    }
}

void check_missing_characters(std::vector<Finding>& findings, const std::set<char32_t>& missing) {
    std::map<std::string, std::vector<std::uint32_t>> by_package;
    for (const char32_t character : missing) {
        by_package[typeset::package_for(character)].push_back(character);
    }
    for (const auto& [package, characters] : by_package) {
        const std::string more = characters.size() > 1 ? fmt::format(" and {} more", characters.size() - 1) : "";
        findings.push_back(
            {"missing_font", check, 0,
             fmt::format("no installed font has U+{:04X}{}; install {}", characters.front(), more, package)});
    }
}

void note_withdrawn(std::vector<Finding>& findings, const pdf::Withdrawn& withdrawn) {
    for (const std::string& standard : withdrawn.standards) {
        findings.push_back(
            {"conformance_removed", note, 0,
             fmt::format("the claim to conform to {} was removed, since it may no longer hold", standard)});
    }
    if (withdrawn.signature) {
        findings.push_back({"signature_removed", note, 0,
                            "the digital signature was removed, since it cannot hold for a translation"});
    }
}

}  // namespace pdftx::rewrite
