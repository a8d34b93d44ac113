#include "cli/served_pairs.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include "base/descriptor.hpp"
#include "base/sha256.hpp"
#include "pdftx/error.hpp"

namespace pdftx::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view key_version = "pair 1";

fs::path marker_of(const Settings& settings, const Provision& provision, const text::Language& target) {
    const services::Identity service = provision.service.provider().identity();
    return settings.cache_dir / "pairs" /
           sha256_of_fields({key_version, service.name, service.endpoint, service.model,
                             settings.from ? settings.from->tag() : "auto", target.tag()});
}

}  // namespace

void confirm_languages(const Settings& settings, const Provision& provision) {
    for (const text::Language& target : settings.to) {
        std::error_code unknown;
        if (fs::exists(marker_of(settings, provision, target), unknown)) {
            continue;
        }
        if (const auto objection = provision.service.provider().ask_for_objection(settings.from, target, {})) {
            throw UsageError(*objection);
        }
    }
}

void remember_languages(const Settings& settings, const Provision& provision) {
    for (const text::Language& target : settings.to) {
        const fs::path marker = marker_of(settings, provision, target);
        ::mkdir(marker.parent_path().c_str(), S_IRWXU);
        const Descriptor created(::open(marker.c_str(), O_CREAT | O_WRONLY | O_CLOEXEC, S_IRUSR | S_IWUSR));
    }
}

}  // namespace pdftx::cli
