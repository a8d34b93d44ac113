// All that differs between providers and between families of models.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace pdftx::services::openai {

enum class PromptStyle {
    json,     ///< A system message, and many paragraphs by id.
    plain,    ///< One message with one paragraph, as are all those below.
    hy_mt,    ///< Takes terms and the previous paragraph.
    gemma,    ///< TranslateGemma's.
    qwen_mt,  ///< The bare text, with languages and terms in `translation_options`.
};

struct Dialect {
    std::vector<std::string_view> name_parts;  ///< In lower case: of the endpoint, or of the model's name.
    std::vector<std::string_view> switches;    ///< The fields that turn reasoning off.
    std::string_view cap_name = "max_tokens";
    bool takes_schema = true;
    PromptStyle style = PromptStyle::json;
    std::string_view sampling = R"({"temperature":0.2})";  ///< Not 0, at which a second try gives the same reply.
    std::string_view languages;                            ///< Between spaces. Empty for any.
};

/// The provider's row, with the prompt, sampling and languages of the model's family if it has a row.
Dialect dialect_of(std::string_view endpoint, std::string_view model);

}  // namespace pdftx::services::openai
