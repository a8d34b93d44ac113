#include "provision.hpp"

#include "pdftx/base/error.hpp"

namespace pdftx::cli {

Provision::Provision(const Settings& settings) : service(services::make_service(settings.service)) {
    for (const text::Language& target : settings.to) {
        if (settings.from && settings.from->reads_as(target)) {
            throw UsageError("--from and --to are both " + target.name() + "; name another target with --to");
        }
        if (const auto objection = service.provider().objection(settings.from, target)) {
            throw UsageError(*objection);
        }
    }
    if (!settings.glossary.empty()) {
        if (!service.text) {
            throw UsageError(settings.service.name + " takes whole documents, so --glossary cannot apply");
        }
        glossaries = text::Glossaries(settings.glossary, settings.to);
    }
    if (settings.dry_run) {
        return;
    }
    services::require_credentials(settings.service);
    for (const text::Language& target : settings.to) {
        if (const auto objection = service.provider().ask_for_objection(settings.from, target, {})) {
            throw UsageError(*objection);
        }
    }
}

}  // namespace pdftx::cli
