#include "pdftx/services/registry.hpp"

#include <algorithm>
#include <array>

#include "makers.hpp"
#include "pdftx/base/error.hpp"

namespace pdftx::services {
namespace {

constexpr std::array services = {
    ServiceInfo{"apertium", "es", "", make_apertium},
    ServiceInfo{"libretranslate", "zh", "LIBRETRANSLATE_API_KEY", make_libretranslate},
    ServiceInfo{"pdftranslator", "zh", "PDFTRANSLATOR_API_KEY", nullptr, make_pdftranslator},
};

}  // namespace

std::span<const ServiceInfo> all_services() {
    return services;
}

const ServiceInfo& find_service(std::string_view name) {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    std::string known;
    for (const ServiceInfo& service : services) {
        if (std::ranges::equal(name, service.name, {}, lower)) {
            return service;
        }
        known.append(known.empty() ? "" : ", ").append(service.name);
    }
    throw UsageError("there is no service \"" + std::string(name) + "\"; choose one of " + known);
}

AnyService make_service(const Settings& settings) {
    const ServiceInfo& service = find_service(settings.name);
    return service.make != nullptr ? AnyService{.text = service.make(settings)}
                                   : AnyService{.documents = service.make_for_documents(settings)};
}

}  // namespace pdftx::services
