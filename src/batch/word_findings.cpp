#include "batch/word_findings.hpp"

#include <fmt/core.h>

namespace pdftx::batch {

std::string describe_failures(std::span<const translate::Failure> failures, const rewrite::Document& document) {
    const int page = document.page_of(failures.front().segment);
    const std::string where = page == 0 ? "in the title or bookmarks" : fmt::format("on page {}", page);
    if (failures.size() == 1) {
        return fmt::format("a paragraph {} was left untranslated: {}", where, failures.front().reason);
    }
    return fmt::format("{} paragraphs were left untranslated, the first {}: {}", failures.size(), where,
                       failures.front().reason);
}

void add_findings_about_words(const translate::Result& result, const rewrite::Document& document,
                              std::vector<Finding>& findings) {
    using enum Finding::Level;
    for (const auto& [segment, flaw] : result.flaws) {
        const bool is_a_note = flaw.kind == words::Flaw::Kind::styles_lost;
        const char* lead = flaw.is_certain ? "a paragraph was left untranslated: "
                           : is_a_note     ? ""
                                           : "a translation is doubtful: ";
        findings.push_back(
            document.placed_at(segment, result.translations[segment],
                               {std::string(name_of(flaw.kind)), is_a_note ? note : check, 0, lead + flaw.reason}));
    }
    for (const auto& [segment, reason] : result.failures) {
        findings.push_back(document.placed_at(
            segment, {}, {"service_failed", check, 0, "a paragraph was left untranslated: " + reason}));
    }
}

}  // namespace pdftx::batch
