// Prompts of one paragraph, for models that are tuned to translate or too small to write JSON.
#pragma once

#include "services/openai/dialect.hpp"
#include "services/openai/prompt.hpp"

namespace pdftx::services::openai {

/// For the batch's only segment.
Prompt write_plain_prompt(PromptStyle style, const Batch& batch, const std::string& extra_instruction);

/// A llama.cpp grammar for any text that holds each of the paragraph's `{1}` markers once. Empty if it has none.
std::string grammar_for(std::string_view paragraph);

}  // namespace pdftx::services::openai
