#include "job/served_pairs.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "base/descriptor.hpp"
#include "base/error.hpp"
#include "base/log.hpp"
#include "base/sha256.hpp"

namespace pdftx::job {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view key_version = "pair 1";

fs::path marker_of(const config::Settings& settings, const services::Identity& service, const text::Language& target) {
    return settings.cache_dir / "pairs" /
           sha256_of_fields({key_version, service.name, service.endpoint, service.model,
                             settings.from ? settings.from->tag() : "auto", target.tag()});
}

}  // namespace

void confirm_languages(const config::Settings& settings, services::Provider& service) {
    for (const text::Language& target : settings.to) {
        std::error_code unknown;
        if (fs::exists(marker_of(settings, service.identity(), target), unknown)) {
            continue;
        }
        if (const auto objection = service.ask_for_objection(settings.from, target, {})) {
            throw UsageError(*objection);
        }
        if (target.is_variant() && !service.has_variant(target)) {
            log_warning("{} has no {}, so it writes that language's usual form", settings.service.name, target.name());
        }
    }
}

void remember_languages(const config::Settings& settings, const services::Identity& service) {
    for (const text::Language& target : settings.to) {
        const fs::path marker = marker_of(settings, service, target);
        ::mkdir(marker.parent_path().c_str(), S_IRWXU);
        const Descriptor created(::open(marker.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR));
    }
}

}  // namespace pdftx::job
