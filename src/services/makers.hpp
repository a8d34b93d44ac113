// Each service's class hides in its own file; the registry knows only these.
#pragma once

#include "services/registry.hpp"

namespace pdftx::services {

std::unique_ptr<Service> make_apertium(const Settings& settings);
std::unique_ptr<Service> make_azure(const Settings& settings);
std::unique_ptr<Service> make_baidu(const Settings& settings);
std::unique_ptr<Service> make_deepl(const Settings& settings);
std::unique_ptr<DocumentService> make_deepl_document(const Settings& settings);
std::unique_ptr<Service> make_google(const Settings& settings);
std::unique_ptr<Service> make_libretranslate(const Settings& settings);
std::unique_ptr<Service> make_local(const Settings& settings);
/// The openai service for our own llama-server: one paragraph a request, under a grammar.
std::unique_ptr<Service> make_local_chat(const Settings& settings, const std::filesystem::path& socket);
std::unique_ptr<Service> make_openai(const Settings& settings);
std::unique_ptr<DocumentService> make_pdftranslator(const Settings& settings);

}  // namespace pdftx::services
