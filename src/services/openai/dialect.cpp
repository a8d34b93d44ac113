#include "services/openai/dialect.hpp"

#include "services/openai/words.hpp"

namespace pdftx::services::openai {
namespace {

std::vector<Dialect> providers() {
    return {{{"api.openai.com", "openai.azure.com"}, {"reasoning_effort"}, "max_completion_tokens"},
            {.name_parts = {"api.deepseek.com"}, .switches = {"thinking"}, .takes_schema = false},
            {{".aliyuncs.com"}, {"enable_thinking"}},
            {{"generativelanguage.googleapis.com"}, {"reasoning_effort"}},
            {{"api.mistral.ai"}, {}}};
}

/// As their makers' model cards give them.
std::vector<Dialect> families() {
    return {
        {.name_parts = {"hy-mt", "hy_mt", "hy mt", "hunyuan-mt"},
         .style = PromptStyle::hy_mt,
         .sampling = R"({"temperature":0.7,"top_p":0.6,"top_k":20,"repetition_penalty":1.05,"repeat_penalty":1.05})",
         .languages = " ar bn bo cs de en es fa fil fr gu he hi id it ja kk km ko mn mr ms my nl pl pt ru ta te th "
                      "tl tr ug uk ur vi yue zh "},
        {.name_parts = {"translategemma"}, .style = PromptStyle::gemma},
        {.name_parts = {"qwen-mt"}, .style = PromptStyle::qwen_mt, .sampling = "{}"}};
}

const Dialect* row_for(const std::vector<Dialect>& table, std::string_view name) {
    const auto found = std::ranges::find_if(table, [&](const Dialect& row) {
        return std::ranges::any_of(row.name_parts, [&](std::string_view part) { return mentions(name, {part}); });
    });
    return found != table.end() ? &*found : nullptr;
}

}  // namespace

Dialect dialect_of(std::string_view endpoint, std::string_view model) {
    // Ollama's switch and vLLM's. A gateway passes on that of the model's maker.
    Dialect dialect{.switches = {"reasoning_effort", "chat_template_kwargs"}};
    if (mentions(model, {"deepseek"})) {
        dialect.switches.emplace_back("thinking");
    }
    const std::vector<Dialect> hosts = providers();
    if (const Dialect* provider = row_for(hosts, endpoint)) {
        dialect = *provider;
    }
    const std::vector<Dialect> models = families();
    if (const Dialect* family = row_for(models, model)) {
        const std::string_view cap_name = dialect.cap_name;
        dialect = *family;
        dialect.cap_name = cap_name;
    }
    return dialect;
}

}  // namespace pdftx::services::openai
