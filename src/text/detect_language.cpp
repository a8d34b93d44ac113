#include <array>
#include <cstdio>  // CLD2's header uses FILE without including this.
#include <numeric>

#include <cld2/public/compact_lang_det.h>

#include "base/unicode.hpp"
#include "text/language.hpp"

namespace pdftx::text {
namespace {

constexpr std::size_t sample_bytes = 64 * 1024;

/// Taken evenly from the whole document, since a cover or an abstract is often in another language.
std::string sample_of(std::span<const Segment> segments) {
    const std::size_t total = std::transform_reduce(segments.begin(), segments.end(), std::size_t{0}, std::plus{},
                                                    [](const Segment& segment) { return segment.plain_text().size(); });
    const std::size_t stride = total / sample_bytes + 1;
    std::string sample;
    for (std::size_t index = 0; index < segments.size(); index += stride) {
        sample += segments[index].plain_text() + '\n';
    }
    return sample;
}

}  // namespace

std::optional<Language> detect_language(std::span<const Segment> segments, int least_percent) {
    // CLD2 reads out of bounds on ill-formed UTF-8.
    const std::string sample = to_utf8(to_utf32(sample_of(segments)));
    std::array<CLD2::Language, 3> languages{};
    std::array<int, 3> percentages{};
    std::array<double, 3> scores{};
    const CLD2::CLDHints no_hints{nullptr, nullptr, 0, CLD2::UNKNOWN_LANGUAGE};
    int bytes_of_text = 0;
    bool reliable = false;
    CLD2::ExtDetectLanguageSummary(sample.c_str(), static_cast<int>(sample.size()), /*is_plain_text=*/true, &no_hints,
                                   CLD2::kCLDFlagBestEffort, languages.data(), percentages.data(), scores.data(),
                                   nullptr, &bytes_of_text, &reliable);
    if (languages[0] == CLD2::UNKNOWN_LANGUAGE || percentages[0] < least_percent) {
        return std::nullopt;
    }
    return Language::try_parse(CLD2::LanguageCode(languages[0]));
}

}  // namespace pdftx::text
