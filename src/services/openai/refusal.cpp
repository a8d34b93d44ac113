#include "services/openai/refusal.hpp"

#include "services/openai/words.hpp"

namespace pdftx::services::openai {
namespace {

/// In bytes. A refusal comes to the point at once.
constexpr std::size_t opening = 160;

/// In the first person, or with an apology: a paper's "this cannot be done" is neither.
bool declines(std::string_view text) {
    return mentions(text,
                    {"i can't",    "i can’t",    "i cannot",       "i can not", "i won't", "i won’t",  "i will not",
                     "m unable",   "m not able", "i must decline", "as an ai",  "我无法",  "我不能",   "我無法",
                     "抱歉",       "对不起",     "對不起",         "申し訳",    "죄송",    "no puedo", "não posso",
                     "je ne peux", "ich kann",   "kann ich",       "non posso", "не могу"});
}

bool speaks_of_the_task(std::string_view text) {
    return mentions(text,
                    {"translat",   "assist", "help",   "request",  "comply", "content", "翻译",   "翻譯",   "协助",
                     "協助",       "帮",     "幫",     "请求",     "請求",   "回答",    "提供",   "翻訳",   "手伝",
                     "リクエスト", "번역",   "도와",   "요청",     "traduc", "traduz",  "tradui", "tradur", "ayudar",
                     "ajudar",     "aider",  "aiutar", "übersetz", "helfen", "перев",   "помочь"});
}

/// Wider than `declines`, since there are many ways to say what is translated as "I cannot".
bool may_decline(std::string_view text) {
    return declines(text) ||
           mentions(text, {"sorry", "apolog", "i can", "i could", "cannot", "can't", "can’t", "unable", "not able",
                           "无法", "無法", "不能", "できません", "できない", "수 없"});
}

}  // namespace

bool is_refusal(std::string_view answer, std::string_view source) {
    const std::string_view start = answer.substr(0, opening);
    return declines(start) && speaks_of_the_task(start) && !may_decline(source.substr(0, 3 * opening));
}

}  // namespace pdftx::services::openai
