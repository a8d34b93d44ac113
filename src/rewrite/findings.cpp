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
    const auto note_if = [&findings](bool happened, const char* kind, const char* message) {
        if (happened) {
            findings.push_back({kind, note, 0, message});
        }
    };
    note_if(withdrawn.tags, "tags_removed",
            "the source's tags were damaged, and were replaced by tags made from the layout");
    note_if(withdrawn.metadata, "metadata_removed",
            "the XMP metadata was damaged or too large, and was removed with any claim to a standard in it");
    for (const auto& [standard, reason] : withdrawn.standards) {
        findings.push_back({"conformance_removed", note, 0,
                            fmt::format("the claim to conform to {} was removed, since {}", standard, reason)});
    }
    note_if(withdrawn.signature, "signature_removed",
            "the digital signature was removed, since it cannot hold for a translation");
    note_if(withdrawn.usage_rights, "usage_rights_removed",
            "the usage rights for Adobe Reader were removed, since they are signed for the source");
    note_if(withdrawn.xfa, "xfa_removed",
            "the XFA form was removed, since it would show the source's text; ordinary fields stay");
    note_if(withdrawn.has_attachments, "attachment_untranslated", "attached files were kept as they are, untranslated");
}

}  // namespace pdftx::rewrite
