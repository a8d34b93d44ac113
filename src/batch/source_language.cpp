#include "batch/source_language.hpp"

#include "base/error.hpp"

namespace pdftx::batch {
namespace {

constexpr int almost_all_percent = 90;

}  // namespace

SourceLanguage::SourceLanguage(std::span<const text::Segment> segments, const std::optional<text::Language>& named,
                               text::Language target)
    : named_(named),
      target_(std::move(target)),
      detected_(text::detect_language(segments, named ? almost_all_percent : 0)) {}

text::LanguagePair SourceLanguage::pair(std::vector<Finding>& findings) const {
    if (const auto& known = named_ ? named_ : detected_) {
        return {*known, target_, !named_};
    }
    const text::Language english = text::Language::parse("en");
    if (english.reads_as(target_)) {
        throw FileError("it has too few words to tell its language; name it with --from");
    }
    findings.push_back({"language_assumed", Finding::Level::note, 0,
                        "it has too few words to tell its language, so English was assumed; --from names another"});
    return {english, target_};
}

}  // namespace pdftx::batch
