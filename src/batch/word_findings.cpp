#include "batch/word_findings.hpp"

#include <fmt/core.h>

#include "base/unicode.hpp"

namespace pdftx::batch {
namespace {

/// Each word may have another ending.
bool uses_term(const std::u32string& translation, std::u32string_view term) {
    constexpr std::size_t shortest_stem = 3;
    constexpr std::size_t longest_ending = 2;
    for (std::size_t begin = 0, end = 0; begin < term.size(); begin = end + 1) {
        end = std::min(term.find(U' ', begin), term.size());
        const std::u32string_view word = term.substr(begin, end - begin);
        const bool inflects = word.size() > shortest_stem && !is_unspaced(word.back()) && is_letter(word.back());
        if (translation.find(inflects ? word.substr(0, std::max(shortest_stem, word.size() - longest_ending)) : word) ==
            std::u32string::npos) {
            return false;
        }
    }
    return true;
}

}  // namespace

void add_ignored_terms(const text::Glossary& glossary, std::span<const text::Segment> segments,
                       const memory::Division& division, translate::Result& result) {
    for (std::size_t segment = 0; segment < segments.size(); ++segment) {
        const std::optional<text::Segment>& translation = result.translations[segment];
        const auto matches = translation && !division.is_approved(segment) ? glossary.find(segments[segment])
                                                                           : std::vector<text::Glossary::Match>();
        const auto ignored = std::ranges::find_if(matches, [&](const text::Glossary::Match& match) {
            return !uses_term(in_lower_case(to_utf32(translation->plain_text())),
                              in_lower_case(to_utf32(match.term->target)));
        });
        if (ignored != matches.end()) {
            result.flaws.push_back(
                {segment,
                 {words::Flaw::Kind::term_ignored, false,
                  fmt::format("the glossary has \"{}\" for \"{}\"", ignored->term->target, ignored->term->source)}});
        }
    }
}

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
