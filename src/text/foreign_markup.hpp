// Markup that is not ours: what services leak into a reply, and what they would act on if a source held it.
#pragma once

#include <string_view>

namespace pdftx::text {

/// The bytes of the HTML tag, entity, chat token (`<|end|>`), Markdown fence or `**` that `text` starts with, or 0.
std::size_t foreign_markup_at(std::string_view text);

}  // namespace pdftx::text
