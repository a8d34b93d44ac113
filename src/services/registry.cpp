#include "services/registry.hpp"

#include <array>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "net/endpoint.hpp"
#include "services/makers.hpp"

namespace pdftx::services {
namespace {

constexpr std::array services = {
    ServiceInfo{"apertium", "es", "", make_apertium},
    ServiceInfo{"azure", "zh", "AZURE_TRANSLATOR_KEY", make_azure, nullptr, Needs::key},
    ServiceInfo{"baidu", "zh", "BAIDU_SECRET_KEY", make_baidu, nullptr, Needs::key_and_app_id},
    ServiceInfo{"deepl", "zh", "DEEPL_AUTH_KEY", make_deepl, nullptr, Needs::key},
    ServiceInfo{"deepl-document", "zh", "DEEPL_AUTH_KEY", nullptr, make_deepl_document, Needs::key},
    ServiceInfo{"google", "zh", "GOOGLE_API_KEY", make_google, nullptr, Needs::key},
    ServiceInfo{"libretranslate", "zh", "LIBRETRANSLATE_API_KEY", make_libretranslate},
    ServiceInfo{"local", "zh", "", make_local},
    ServiceInfo{"openai", "zh", "OPENAI_API_KEY", make_openai, nullptr, Needs::nothing, "https://api.openai.com"},
    ServiceInfo{"pdftranslator", "zh", "PDFTRANSLATOR_API_KEY", nullptr, make_pdftranslator},
};

}  // namespace

std::span<const ServiceInfo> all_services() {
    return services;
}

const ServiceInfo& find_service(std::string_view name) {
    std::string known;
    for (const ServiceInfo& service : services) {
        if (ascii_lower(name) == service.name) {
            return service;
        }
        known.append(known.empty() ? "" : ", ").append(service.name);
    }
    throw UsageError("there is no service \"" + std::string(name) + "\"; choose one of " + known +
                     " (openai is for any language model, such as DeepSeek or Ollama)");
}

std::string_view key_variable_for(const Settings& settings) {
    const ServiceInfo& service = find_service(settings.name);
    const bool is_another_firm = !service.key_origin.empty() && !settings.endpoint.empty() &&
                                 !net::same_origin(settings.endpoint, std::string(service.key_origin));
    return is_another_firm ? "" : service.key_variable;
}

void require_credentials(const Settings& settings) {
    const ServiceInfo& service = find_service(settings.name);
    const std::string name(service.name);
    if (service.needs != Needs::nothing && settings.api_key.empty()) {
        throw UsageError(name + " needs a key; put it in PDFTX_API_KEY or " + std::string(service.key_variable));
    }
    if (service.needs == Needs::key_and_app_id && settings.app_id.empty()) {
        throw UsageError(name + " needs the APP ID of its key; give it with --app-id or in PDFTX_APP_ID");
    }
}

AnyService make_service(const Settings& settings) {
    const ServiceInfo& service = find_service(settings.name);
    if (service.make == nullptr) {
        return {.documents = service.make_for_documents(settings)};
    }
    AnyService made{.text = service.make(settings)};
    made.text->cap_requests(settings.batch_characters);
    return made;
}

}  // namespace pdftx::services
