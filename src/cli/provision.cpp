#include "cli/provision.hpp"

#include "base/log.hpp"
#include "cli/password_file.hpp"
#include "cli/served_pairs.hpp"
#include "pdftx/error.hpp"
#include "typeset/fonts.hpp"

namespace pdftx::cli {
namespace {

/// A service that takes whole documents does its own reading and typesetting.
void refuse_paragraph_options(const Settings& settings) {
    for (const auto& [flag, is_set] : {std::pair{"--glossary", !settings.glossary.empty()},
                                       {"--pages", !settings.pages.is_all()},
                                       {"--skip", !settings.skipped.roles.empty()},
                                       {"a bilingual --layout", settings.layouts != std::vector{rewrite::Layout::mono}},
                                       {"--ocr", settings.ocr},
                                       {"--font", !settings.font.empty()}}) {
        if (is_set) {
            throw UsageError(settings.service.name + " takes whole documents, so " + flag + " cannot apply");
        }
    }
}

}  // namespace

void require_font(const Settings& settings) {
    if (!settings.font.empty() && !typeset::FontLibrary().has_family(settings.font)) {
        throw UsageError("--font: no TrueType or OpenType family called '" + settings.font +
                         "' is installed; 'fc-list : family' lists the names");
    }
}

Provision::Provision(const Settings& settings)
    : service(services::make_service(settings.service)), passwords(read_password_file(settings.password_file)) {
    for (const text::Language& target : settings.to) {
        if (settings.from && settings.from->reads_as(target)) {
            throw UsageError("--from and --to are both " + target.name() + "; name another target with --to");
        }
        if (const auto objection = service.provider().objection(settings.from, target)) {
            throw UsageError(*objection);
        }
    }
    if (!service.text) {
        refuse_paragraph_options(settings);
    }
    require_font(settings);
    if (!settings.password_file.empty() && passwords.empty()) {
        log_warning("the password file {} is empty; put one password on each line", settings.password_file.string());
    }
    if (!settings.glossary.empty()) {
        glossaries = text::Glossaries(settings.glossary, settings.to);
    }
    if (settings.dry_run) {
        return;
    }
    services::require_credentials(settings.service);
    confirm_languages(settings, *this);
}

}  // namespace pdftx::cli
