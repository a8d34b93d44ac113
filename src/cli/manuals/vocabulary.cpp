#include <unicode/uloc.h>

#include "cli/manuals/manuals.hpp"
#include "rewrite/page_layout.hpp"
#include "services/registry.hpp"
#include "text/language.hpp"

namespace pdftx::cli {
namespace {

/// Any tag is taken; these are the ones worth offering.
std::vector<std::string> common_languages() {
    std::vector<std::string> tags = {"pt-BR", "zh-Hant"};
    for (const char* const* code = uloc_getISOLanguages(); *code != nullptr; ++code) {
        const auto language = text::Language::try_parse(*code);
        if (language && language->tag() == *code && language->tag().size() == 2) {
            tags.push_back(language->tag());
        }
    }
    return tags;
}

}  // namespace

Vocabulary vocabulary_of(const Option& option) {
    Vocabulary vocabulary{.is_list = option.name == "to" || option.name == "layout" || option.name == "skip"};
    std::vector<std::string>& words = vocabulary.words;
    if (option.value_name == "LANG") {
        words = common_languages();
        if (!option.fallback.empty()) {
            words.emplace_back(option.fallback);
        }
    } else if (option.value_name == "SERVICE") {
        for (const services::ServiceInfo& service : services::all_services()) {
            words.emplace_back(service.name);
        }
    } else if (option.value_name == "LAYOUT") {
        for (const rewrite::Layout layout : rewrite::all_layouts) {
            words.emplace_back(name_of(layout));
        }
    } else if (option.value_name == "KINDS") {
        words = {"references", "tables", "figures", "headers", "none"};
    }
    return vocabulary;
}

}  // namespace pdftx::cli
