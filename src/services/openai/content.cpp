#include "services/openai/content.hpp"

#include <nlohmann/json.hpp>

#include "base/text_file.hpp"

namespace pdftx::services::openai {
namespace {

using nlohmann::json;

constexpr std::string_view start_of_reasoning = "<think>";
constexpr std::string_view end_of_reasoning = "</think>";
constexpr std::string_view fence = "```";

/// Null where it is missing: nearly every field is optional on some server.
const json& field(const json& object, const std::string& name) {
    static const json missing;
    return object.contains(name) ? object[name] : missing;
}

std::string text_of(const json& value) {
    return value.is_string() ? value.get<std::string>() : "";
}

std::size_t number_of(const json& value) {
    return value.is_number_unsigned() ? value.get<std::size_t>() : 0;
}

std::optional<std::vector<std::string>> read_object(std::string_view text, std::size_t count) {
    std::size_t keys = 0;  // The parser would keep only the last of a repeated id.
    const auto count_keys = [&](int /*depth*/, json::parse_event_t event, json& /*parsed*/) {
        keys += event == json::parse_event_t::key ? 1 : 0;
        return true;
    };
    const json object = json::parse(text, count_keys, /*allow_exceptions=*/false);
    std::vector<std::string> answers;
    for (std::size_t id = 1; id <= count; ++id) {
        const json& answer = field(object, std::to_string(id));
        if (!answer.is_string() || keys != count) {
            return std::nullopt;
        }
        answers.push_back(answer);
    }
    return answers;
}

std::string_view inside_fence(std::string_view text) {
    const std::size_t start = text.find('{', text.find(fence));
    const std::size_t end = text.rfind(fence);
    return start < end ? text.substr(start, end - start) : text;
}

}  // namespace

std::optional<Completion> Completion::read(const std::string& body) {
    const json whole = json::parse(body, nullptr, /*allow_exceptions=*/false);
    const json& choices = field(whole, "choices");
    if (!choices.is_array() || choices.empty()) {
        return std::nullopt;
    }
    const json& message = field(choices[0], "message");
    const json& usage = field(whole, "usage");
    Completion completion{.content = text_of(field(message, "content")),
                          .finish_reason = text_of(field(choices[0], "finish_reason")),
                          .refusal = text_of(field(message, "refusal")),
                          .is_from_ollama = text_of(field(whole, "system_fingerprint")) == "fp_ollama",
                          .input_tokens = number_of(field(usage, "prompt_tokens")),
                          .output_tokens = number_of(field(usage, "completion_tokens"))};
    completion.has_reasoned = completion.content.empty() || completion.content.find("think>") != std::string::npos ||
                              !text_of(field(message, "reasoning")).empty() ||
                              !text_of(field(message, "reasoning_content")).empty() ||
                              number_of(field(field(usage, "completion_tokens_details"), "reasoning_tokens")) > 0;
    return completion;
}

std::optional<std::vector<std::string>> read_answers(std::string_view content, std::size_t count) {
    if (auto answers = read_object(content, count)) {
        return answers;
    }
    return read_object(inside_fence(read_plain_answer(content)), count);
}

std::string_view read_plain_answer(std::string_view content) {
    if (const std::size_t end = content.rfind(end_of_reasoning); end != std::string_view::npos) {
        content.remove_prefix(end + end_of_reasoning.size());
    }
    // Reasoning that never ended may hold a draft.
    return content.find(start_of_reasoning) != std::string_view::npos ? "" : trim(content);
}

std::string read_model_names(const std::string& body) {
    const json whole = json::parse(body, nullptr, /*allow_exceptions=*/false);
    std::string names;
    for (const json& model : field(whole, "data")) {
        names += (names.empty() ? "" : ", ") + text_of(field(model, "id"));
    }
    return names;
}

std::optional<std::size_t> read_context_size(const std::string& body, const std::string& model) {
    const json whole = json::parse(body, nullptr, /*allow_exceptions=*/false);
    for (const json& loaded : field(whole, "models")) {
        const std::string name = text_of(field(loaded, "name"));
        const std::size_t size = number_of(field(loaded, "context_length"));
        if ((name == model || name == model + ":latest") && size > 0) {
            return size;
        }
    }
    return std::nullopt;
}

}  // namespace pdftx::services::openai
