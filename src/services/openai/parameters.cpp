#include "services/openai/parameters.hpp"

#include <array>

#include <nlohmann/json.hpp>

#include "services/openai/plain_prompt.hpp"
#include "services/openai/words.hpp"

namespace pdftx::services::openai {
namespace {

using Json = nlohmann::ordered_json;

/// Which of these a model takes varies, so they are tried in turn.
constexpr std::array efforts = {"none", "minimal", "low"};

/// The output cap is this many tokens, and one for every two bytes sent. That is about twice what most languages
/// need; for the others a batch is split until the fixed part suffices.
constexpr std::size_t fixed_cap = 1024;

/// A server that refuses a cap this low is not objecting to its size.
constexpr std::size_t lowest_cap = 256;

constexpr std::size_t reasoning_tokens = 8192;

Json value_of(const std::string& field, std::size_t effort, const Json& sampling) {
    const Json values = {{"reasoning_effort", efforts.at(effort)},
                         {"thinking", {{"type", "disabled"}}},
                         {"enable_thinking", false},
                         {"chat_template_kwargs", {{"enable_thinking", false}}}};
    return sampling.contains(field) ? sampling[field] : values.at(field);
}

Json schema_for(std::size_t count) {
    Json schema = {{"type", "object"}, {"additionalProperties", false}};
    for (std::size_t id = 1; id <= count; ++id) {
        schema["properties"][std::to_string(id)] = {{"type", "string"}};
        schema["required"].push_back(std::to_string(id));
    }
    return {{"name", "translations"}, {"strict", true}, {"schema", schema}};
}

}  // namespace

Parameters::Parameters(const Dialect& dialect, std::string model)
    : model_(std::move(model)),
      style_(dialect.style),
      sampling_(dialect.sampling),
      format_(style_ != PromptStyle::json ? Format::none
              : dialect.takes_schema      ? Format::schema
                                          : Format::object),
      optional_fields_(dialect.switches.begin(), dialect.switches.end()),
      cap_name_(dialect.cap_name) {
    const Json sampling = Json::parse(sampling_);
    for (const auto& field : sampling.items()) {
        optional_fields_.insert(field.key());
    }
}

void Parameters::use_plain_prompts() {
    if (style_ == PromptStyle::json) {
        style_ = PromptStyle::plain;
        format_ = Format::none;
    }
}

std::string Parameters::request_body(const Prompt& prompt) const {
    Json body = {{"model", model_}, {"stream", false}};
    if (style_ == PromptStyle::json) {
        body["messages"] = {{{"role", "system"}, {"content", prompt.instructions}},
                            {{"role", "user"}, {"content", prompt.paragraphs}}};
    } else {
        body["messages"].push_back({{"role", "user"}, {"content", prompt.instructions + prompt.paragraphs}});
    }
    if (!prompt.translation_options.empty()) {
        body["translation_options"] = Json::parse(prompt.translation_options);
    }
    if (const std::string grammar = has_grammar_ ? grammar_for(prompt.paragraphs) : ""; !grammar.empty()) {
        body["grammar"] = grammar;
    }
    if (!cap_name_.empty()) {
        body[cap_name_] = output_cap(prompt);
    }
    if (format_ == Format::schema) {
        body["response_format"] = {{"type", "json_schema"}, {"json_schema", schema_for(prompt.count)}};
    } else if (format_ == Format::object) {
        body["response_format"] = {{"type", "json_object"}};
    }
    for (const std::string& field : optional_fields_) {
        body[field] = value_of(field, effort_, Json::parse(sampling_));
    }
    return body.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void Parameters::give_way(const ErrorBody& error_body, const Prompt& prompt) {
    if (error_body.is_about_length()) {
        // Some servers count the cap against the context, and no split would make up for the room for reasoning.
        if (reasoning_room_ && *reasoning_room_ >= lowest_cap) {
            *reasoning_room_ /= 2;
        }
    } else if (error_body.refuses_system_role()) {
        use_plain_prompts();
    } else {
        change_named(error_body.parameter + ' ' + error_body.message, prompt);
    }
}

void Parameters::make_room_for_reasoning() {
    reasoning_room_ = reasoning_room_.value_or(reasoning_tokens);
}

std::size_t Parameters::output_cap(const Prompt& prompt) const {
    // On a CPU, a reply that runs on costs seconds.
    const std::size_t fixed = has_grammar_ ? std::min(fixed_cap, 64 + prompt.paragraphs.size()) : fixed_cap;
    const std::size_t cap = fixed + prompt.paragraphs.size() / 2 + reasoning_room_.value_or(0);
    return std::min(cap, highest_cap_.value_or(cap));
}

void Parameters::change_named(std::string_view words, const Prompt& prompt) {
    if (mentions(words, {"enable_thinking must be set to false"}) && !was_told_not_to_think_) {
        was_told_not_to_think_ = true;
        optional_fields_.insert("enable_thinking");
        return;
    }
    for (const char* field : {"temperature", "top_p", "top_k", "repetition_penalty", "repeat_penalty",
                              "chat_template_kwargs", "enable_thinking", "thinking"}) {
        if (mentions(words, {field}) && optional_fields_.erase(field) > 0) {
            return;
        }
    }
    // Ollama calls this one "think".
    if (mentions(words, {"reasoning", "think"}) && optional_fields_.contains("reasoning_effort")) {
        if (effort_ + 1 < efforts.size() && mentions(words, {efforts.at(effort_), "value"})) {
            ++effort_;
        } else {
            optional_fields_.erase("reasoning_effort");
        }
    } else if (!cap_name_.empty() && mentions(words, {cap_name_})) {
        change_cap(words, prompt);
    } else if (mentions(words, {"response_format", "response format", "json_schema", "json_object", "json mode"})) {
        format_ = format_ == Format::schema ? Format::object : Format::none;
    }
}

void Parameters::change_cap(std::string_view words, const Prompt& prompt) {
    if (mentions(words, {"range", "too large", "at most", "less than", "exceed", "maximum", "<="})) {
        if (const std::size_t lower = output_cap(prompt) / 2; lower >= lowest_cap) {
            highest_cap_ = lower;
        }
    } else if (cap_was_renamed_) {
        cap_name_.clear();
    } else {
        cap_name_ = cap_name_ == "max_tokens" ? "max_completion_tokens" : "max_tokens";
        cap_was_renamed_ = true;
    }
}

}  // namespace pdftx::services::openai
