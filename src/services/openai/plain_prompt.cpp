#include "services/openai/plain_prompt.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "base/unicode.hpp"

namespace pdftx::services::openai {
namespace {

/// In characters, from its end.
constexpr std::size_t longest_previous = 300;

/// A grammar needs a rule for each subset of the markers that may change places. More keep their order.
constexpr std::size_t most_reordered = 6;

std::string terms_of(const Batch& batch) {
    std::string lines;
    for (const text::Term& term : batch.terms) {
        lines += fmt::format("{} translates to {}\n", term.source, term.target);
    }
    return lines.empty() ? "" : "Reference the following translations:\n" + lines + '\n';
}

/// Hy-MT is trained on these very words.
std::string hy_mt_request(const Batch& batch) {
    const std::string target = batch.languages.to.tag() == "zh" ? "Chinese" : batch.languages.to.name();
    if (batch.previous.empty()) {
        return fmt::format(
            "Translate the following text into {}. Note that you should only output the translated result without "
            "any additional explanation:\n\n",
            target);
    }
    const std::u32string previous = to_utf32(batch.previous);
    return fmt::format(
        "[Background Information]\n{}\n\nPlease translate the following text into {}, taking the provided background "
        "information into consideration.\n\n[Source Text]\n",
        to_utf8(previous.substr(previous.size() - std::min(previous.size(), longest_previous))), target);
}

std::string gemma_request(const text::LanguagePair& languages) {
    return fmt::format(
        "You are a professional {0} ({1}) to {2} ({3}) translator. Your goal is to accurately convey the meaning and "
        "nuances of the original {0} text while adhering to {2} grammar, vocabulary, and cultural sensitivities.\n"
        "Produce only the {2} translation, without any additional explanations or commentary. Please translate the "
        "following {0} text into {2}:\n\n\n",
        languages.from.name(), languages.from.tag(), languages.to.name(), languages.to.tag());
}

std::string general_request(const text::LanguagePair& languages, std::string_view paragraph) {
    const bool has_markers = paragraph.find_first_of("{<") != std::string_view::npos;
    return fmt::format("Translate the text below from {} into {}. Reply with its translation only.{}\n\n",
                       languages.from.name(), languages.to.name(),
                       has_markers ? " Keep its markers in braces and its tags." : "");
}

std::string translation_options(const Batch& batch, const std::string& extra_instruction) {
    const auto name_of = [](const text::Language& language) {
        return language.tag() == "zh" ? "Chinese" : language.name();
    };
    nlohmann::json options = {{"source_lang", name_of(batch.languages.from)},
                              {"target_lang", name_of(batch.languages.to)}};
    for (const text::Term& term : batch.terms) {
        options["terms"].push_back({{"source", term.source}, {"target", term.target}});
    }
    if (!extra_instruction.empty()) {
        options["domains"] = extra_instruction;
    }
    return options.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::vector<std::string_view> markers_in(std::string_view text) {
    std::vector<std::string_view> markers;
    for (std::size_t start = text.find('{'); start != std::string_view::npos; start = text.find('{', start + 1)) {
        const std::size_t end = text.find_first_not_of("0123456789", start + 1);
        if (end != std::string_view::npos && end > start + 1 && text[end] == '}') {
            markers.push_back(text.substr(start, end + 1 - start));
        }
    }
    return markers;
}

}  // namespace

Prompt write_plain_prompt(PromptStyle style, const Batch& batch, const std::string& extra_instruction) {
    Prompt prompt{.paragraphs = write_paragraph(batch.segments.at(0)), .count = 1};
    if (style == PromptStyle::qwen_mt) {
        prompt.translation_options = translation_options(batch, extra_instruction);
        return prompt;
    }
    prompt.instructions = terms_of(batch) + (extra_instruction.empty() ? "" : extra_instruction + "\n\n") +
                          (style == PromptStyle::hy_mt   ? hy_mt_request(batch)
                           : style == PromptStyle::gemma ? gemma_request(batch.languages)
                                                         : general_request(batch.languages, prompt.paragraphs));
    return prompt;
}

std::string grammar_for(std::string_view paragraph) {
    const std::vector<std::string_view> markers = markers_in(paragraph);
    if (markers.empty()) {
        return "";
    }
    std::string rules = "text ::= ([^{] | \"{\" [^{0-9])*\n";
    if (markers.size() > most_reordered) {
        return fmt::format("{}root ::= text \"{}\" text\n", rules, fmt::join(markers, "\" text \""));
    }
    // The bits of a rule's number are the markers that are still to come.
    const unsigned all = (1U << markers.size()) - 1;
    for (unsigned left = 1; left <= all; ++left) {
        std::vector<std::string> choices;
        for (std::size_t index = 0; index < markers.size(); ++index) {
            if (const unsigned bit = 1U << index; (left & bit) != 0) {
                choices.push_back(fmt::format("\"{}\" left{}", markers[index], left & ~bit));
            }
        }
        rules += fmt::format("left{} ::= text ({})\n", left, fmt::join(choices, " | "));
    }
    return fmt::format("{}left0 ::= text\nroot ::= left{}\n", rules, all);
}

}  // namespace pdftx::services::openai
