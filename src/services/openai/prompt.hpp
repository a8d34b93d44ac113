// What a model is told. Paragraphs travel as the values of a JSON object, so nothing in them can end the data.
#pragma once

#include "services/service.hpp"

namespace pdftx::services::openai {

struct Prompt {
    std::string instructions;
    std::string paragraphs;  ///< {"1":"...","2":"..."}, or in a plain prompt the one paragraph.
    std::size_t count = 0;
    std::string translation_options;  ///< JSON, for Qwen-MT.
};

Prompt write_prompt(const Batch& batch, const std::string& extra_instruction);

/// With markers. Source text that a model would take for markup, such as `<b>` or `&amp;`, is one more placeholder.
std::string write_paragraph(const text::Segment& source);

/// The inverse, for a translation; nothing if the markers are damaged.
std::optional<text::Segment> read_paragraph(std::string_view translation, const text::Segment& source);

}  // namespace pdftx::services::openai
