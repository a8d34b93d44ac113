// What DeepL's services for text and for documents share.
#pragma once

#include "services/remote.hpp"

namespace pdftx::services::deepl {

bool is_free_plan(const Settings& settings);

/// The key decides the host.
std::string_view host_for(const Settings& settings);

/// Both hosts translate alike, so a change of plan keeps the caches, and a dry run without a key finds them.
Identity on_any_plan(Identity identity);

std::string authorization(const Settings& settings);
std::string source_code(const text::Language& language);
std::string target_code(const text::Language& language);
bool has_variant(const text::Language& target);

/// DeepL lists tag handling for only some of its languages.
bool handles_tags(const text::LanguagePair& languages);

/// DeepL's words for an error, and any correction to the usual verdict.
std::string explain(const net::Response& response, net::Verdict& verdict);

}  // namespace pdftx::services::deepl
