#include "batch/result_key.hpp"

#include "base/sha256.hpp"

namespace pdftx::batch {
namespace {

/// Raise it if the fields of the key change their meaning.
constexpr std::string_view key_version = "file 1";

}  // namespace

std::string result_key(const SourceFile& source, const Edition& edition, const Settings& settings, const Parts& parts) {
    return sha256_of_fields(
        {key_version, source.sha256, settings.service.name, settings.service.endpoint, settings.service.model,
         settings.service.prompt, settings.glossaries.of(edition.language).digest(),
         settings.from ? settings.from->tag() : "auto", edition.language.tag(), edition.pages.to_string(),
         name_of(edition.layout), settings.skipped.to_string(), settings.font, parts.ocr != nullptr ? "ocr" : "",
         parts.translator != nullptr ? std::to_string(rewrite::layout_version) : ""});
}

}  // namespace pdftx::batch
