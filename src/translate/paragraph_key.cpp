#include "paragraph_key.hpp"

#include "pdftx/base/sha256.hpp"
#include "pdftx/base/unicode.hpp"
#include "pdftx/text/markup.hpp"

namespace pdftx::translate {
namespace {

constexpr std::string_view format_version = "1";

}  // namespace

cache::ParagraphKey paragraph_key(const services::Identity& service, const text::LanguagePair& languages,
                                  const text::Segment& source) {
    return {.digest = sha256_of_fields({format_version, service.name, service.endpoint, service.model,
                                        languages.from.tag(), languages.to.tag(), text::to_markup(source)}),
            .characters = count_characters(source.plain_text())};
}

}  // namespace pdftx::translate
