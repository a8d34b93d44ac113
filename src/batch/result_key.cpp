#include "batch/result_key.hpp"

#include "base/sha256.hpp"

namespace pdftx::batch {
namespace {

/// Raise it if the fields of the key change their meaning.
constexpr std::string_view key_version = "file 1";

/// The first release had its layout's version here. Another value would bill every stored file again.
constexpr std::string_view laid_out_here = "1";

}  // namespace

std::string result_key(const SourceFile& source, const Edition& edition, const std::string& memory_stamp,
                       const Context& context) {
    const Settings& settings = context.settings;
    std::string key = sha256_of_fields(
        {key_version, source.sha256, context.service.name, context.service.endpoint, context.service.model,
         context.service.prompt, context.glossaries.of(edition.language).digest(),
         settings.from ? settings.from->tag() : "auto", edition.language.tag(), edition.pages.to_string(),
         name_of(edition.layout), settings.skipped.to_string(), settings.font, context.ocr != nullptr ? "ocr" : "",
         context.translator != nullptr ? laid_out_here : ""});
    // A field of its own would change the key of every result that is stored.
    if (edition.is_excerpt) {
        key = sha256_of_fields({key, "excerpt"});
    }
    const std::string old_key = memory_stamp.empty() ? key : sha256_of_fields({key, memory_stamp});
    // What was stored before the endpoint's query counted is not billed again.
    const bool keeps_old_key = context.service.query.empty() || context.store.peek(old_key);
    return keeps_old_key ? old_key : sha256_of_fields({old_key, context.service.query});
}

}  // namespace pdftx::batch
