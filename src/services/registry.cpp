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

std::unique_ptr<Service> make_service(const Settings& settings) {
    return find_service(settings.name).make(settings);
}

}  // namespace pdftx::services
