// The part of a request on which servers and models disagree. It starts with the best guess, and gives way to each
// complaint. No step is ever undone, so adapting comes to an end.
#pragma once

#include <optional>
#include <set>

#include "services/openai/dialect.hpp"
#include "services/openai/errors.hpp"
#include "services/openai/prompt.hpp"

namespace pdftx::services::openai {

class Parameters {
public:
    Parameters(const Dialect& dialect, std::string model);

    [[nodiscard]] PromptStyle style() const { return style_; }

    /// For a model that will not take a system message or write JSON.
    void use_plain_prompts();

    /// For llama-server, which then cannot lose a placeholder.
    void use_grammar() { has_grammar_ = true; }

    [[nodiscard]] std::string request_body(const Prompt& prompt) const;

    /// Changes what the server complained of, if that is a parameter.
    void give_way(const ErrorBody& error_body, const Prompt& prompt);

    /// For a model that reasons although it was asked not to: reasoning counts against the output cap.
    void make_room_for_reasoning();

    bool operator==(const Parameters&) const = default;

private:
    enum class Format { schema, object, none };

    [[nodiscard]] std::size_t output_cap(const Prompt& prompt) const;
    void change_named(std::string_view words, const Prompt& prompt);
    void change_cap(std::string_view words, const Prompt& prompt);

    std::string model_;
    PromptStyle style_;
    std::string_view sampling_;
    bool has_grammar_ = false;
    Format format_;
    std::set<std::string> optional_fields_;  ///< Those that are still sent.
    std::size_t effort_ = 0;                 ///< How many values of `reasoning_effort` were refused.
    bool was_told_not_to_think_ = false;
    std::string cap_name_;  ///< Empty once both names were refused.
    bool cap_was_renamed_ = false;
    std::optional<std::size_t> highest_cap_;
    std::optional<std::size_t> reasoning_room_;
};

}  // namespace pdftx::services::openai
