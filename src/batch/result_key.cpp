#include "batch/result_key.hpp"

#include "base/sha256.hpp"
#include "rewrite/rewriter.hpp"

namespace pdftx::batch {
namespace {

/// Raise it if the fields of the key change their meaning.
constexpr std::string_view key_version = "file 1";

/// The first release had its layout's version here. Another value would bill every stored file again.
constexpr std::string_view laid_out_here = "1";

}  // namespace

std::string ResultKeys::of_result(const std::string& source_sha256, const Edition& edition,
                                  const std::string& memory_stamp) const {
    std::string key = sha256_of_fields(
        {key_version, source_sha256, service.name, service.endpoint, service.model, service.prompt,
         glossaries.of(edition.language).digest(), settings.from ? settings.from->tag() : "auto",
         edition.language.tag(), edition.pages.to_string(), name_of(edition.layout), settings.skipped.to_string(),
         settings.font, uses_ocr ? "ocr" : "", is_laid_out_here ? laid_out_here : ""});
    // A field of its own would change the key of every result that is stored.
    if (edition.is_excerpt) {
        key = sha256_of_fields({key, "excerpt"});
    }
    const std::string old_key = memory_stamp.empty() ? key : sha256_of_fields({key, memory_stamp});
    // What was stored before the endpoint's query counted is not billed again.
    const bool keeps_old_key = service.query.empty() || store.peek(old_key);
    return keeps_old_key ? old_key : sha256_of_fields({old_key, service.query});
}

std::string ResultKeys::of_passages(const std::string& source_sha256, const Edition& edition) const {
    const std::string from = settings.from ? settings.from->tag() : "auto";
    return sha256_of_fields({"passages 1", std::to_string(rewrite::result_version), source_sha256,
                             edition.pages.to_string(), settings.skipped.to_string(), uses_ocr ? from : ""});
}

}  // namespace pdftx::batch
