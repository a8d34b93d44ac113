#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "services/document_service.hpp"

namespace pdftx::services {

/// Empty values mean the service's own default.
struct Settings {
    std::string name = "apertium";
    std::string endpoint;  ///< A base URL; for Apertium, a folder of mode files.
    std::string model;
    std::string api_key;
    std::optional<std::chrono::milliseconds> timeout;  ///< Per request.
    std::string prompt;                                ///< For a language model.
    std::optional<std::size_t> batch_characters;       ///< The most in one request, within the service's own limit.
    std::string region;                                ///< Azure's.
    std::string app_id;                                ///< Baidu's.
    std::filesystem::path ca_bundle;

    // For a local model.
    std::filesystem::path models_folder;
    int slots = 1;  ///< Paragraphs at once.
};

enum class Needs { nothing, key, key_and_app_id };

struct ServiceInfo {
    std::string_view name;
    std::string_view default_target;
    std::string_view key_variable;  ///< The customary environment variable for its key; may be empty.
    std::unique_ptr<Service> (*make)(const Settings&) = nullptr;
    std::unique_ptr<DocumentService> (*make_for_documents)(const Settings&) = nullptr;
    Needs needs = Needs::nothing;
    std::string_view key_origin;  ///< Where many firms share a protocol: the only origin that `key_variable` is for.
};

/// Exactly one of the two is set.
struct AnyService {
    std::unique_ptr<Service> text;
    std::unique_ptr<DocumentService> documents;

    [[nodiscard]] Provider& provider() const { return text ? static_cast<Provider&>(*text) : *documents; }
};

std::span<const ServiceInfo> all_services();

/// Takes any letter case. Throws UsageError, listing the names.
const ServiceInfo& find_service(std::string_view name);

/// The customary environment variable for the key, if there is one for this endpoint; else empty.
std::string_view key_variable_for(const Settings& settings);

/// Throws UsageError, naming the setting, if the service cannot be used without one that is missing.
void require_credentials(const Settings& settings);

/// Starts nothing and sends nothing. Throws UsageError.
AnyService make_service(const Settings& settings);

}  // namespace pdftx::services
