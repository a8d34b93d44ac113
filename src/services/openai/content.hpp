// Reading what a model wrote.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace pdftx::services::openai {

/// A 2xx reply's body.
struct Completion {
    std::string content;
    std::string finish_reason;
    std::string refusal;
    bool has_reasoned = false;
    bool is_from_ollama = false;
    std::size_t input_tokens = 0;
    std::size_t output_tokens = 0;

    /// Nothing if the body is not a chat completion.
    static std::optional<Completion> read(const std::string& body);
};

/// The texts for the ids 1 to `count`, without any reasoning or code fence around them.
/// Nothing unless the content has exactly those ids.
std::optional<std::vector<std::string>> read_answers(std::string_view content, std::size_t count);

/// Without any reasoning before it. Empty if the reasoning never ended.
std::string_view read_plain_answer(std::string_view content);

/// The names in a list of models, between commas.
std::string read_model_names(const std::string& body);

/// The context size in tokens, from Ollama's list of the models that it has loaded.
std::optional<std::size_t> read_context_size(const std::string& body, const std::string& model);

}  // namespace pdftx::services::openai
