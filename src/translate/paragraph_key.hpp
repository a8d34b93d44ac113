#pragma once

#include "pdftx/cache/paragraph_cache.hpp"
#include "pdftx/services/service.hpp"

namespace pdftx::translate {

/// Holds all that decides a translation, and nothing of the document around it, so documents share paragraphs.
/// Users have paid for what lies under these keys: a new ingredient must leave them as they are when it is not in use.
cache::ParagraphKey paragraph_key(const services::Identity& service, const text::LanguagePair& languages,
                                  const text::Segment& source);

}  // namespace pdftx::translate
