#pragma once

#include <string_view>

namespace pdftx::services::openai {

/// Whether a model declined in the place of a translation. A source that itself declines may be translated so.
bool is_refusal(std::string_view answer, std::string_view source);

}  // namespace pdftx::services::openai
