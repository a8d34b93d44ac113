#include "job/plan.hpp"

#include "base/error.hpp"
#include "base/log.hpp"
#include "batch/plan.hpp"
#include "config/password_file.hpp"
#include "job/served_pairs.hpp"
#include "typeset/fonts.hpp"

namespace pdftx::job {
namespace {

/// A service that takes whole documents does its own reading and typesetting.
void refuse_paragraph_options(const config::Settings& settings) {
    for (const auto& [flag, is_set] : {std::pair{"--glossary", !settings.glossary.empty()},
                                       {"--memory", !settings.memories.empty()},
                                       {"--excerpt", settings.is_excerpt},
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

/// A shard is cut from the whole plan, so that a clash of results between shards shows too.
std::vector<batch::Task> make_tasks(const Request& request, const config::Settings& settings,
                                    std::span<const batch::Source> sources, batch::Purpose purpose) {
    if (sources.empty()) {
        log_info("found no PDFs to translate");
    }
    std::vector<batch::Task> tasks = batch::plan(sources, editions_of(settings));
    if (purpose == batch::Purpose::results) {
        batch::mark_clashes(tasks, settings.output_dir);
    }
    if (!request.is_split_already && settings.shard.count > 1) {
        std::erase_if(tasks, [&](const batch::Task& task) { return !settings.shard.holds(task.source.place); });
    }
    return tasks;
}

}  // namespace

std::vector<batch::Edition> editions_of(const config::Settings& settings) {
    std::vector<batch::Edition> editions;
    for (const text::Language& target : settings.to) {
        for (const rewrite::Layout layout : settings.layouts) {
            editions.push_back({target, settings.pages, layout, settings.is_excerpt});
        }
    }
    return editions;
}

void require_font(const config::Settings& settings) {
    if (!settings.font.empty() && !typeset::FontLibrary().has_family(settings.font)) {
        throw UsageError("--font: no TrueType or OpenType family called '" + settings.font +
                         "' is installed; 'fc-list : family' lists the names");
    }
}

services::AnyService checked_service(const config::Settings& settings) {
    services::AnyService service = services::make_service(settings.service);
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
    if (settings.is_excerpt && settings.pages.is_all()) {
        throw UsageError("--excerpt needs --pages to say which pages to keep, such as --pages 1-3");
    }
    if (settings.price && settings.price->is_by_token() && !(service.text && service.text->reads_context())) {
        throw UsageError("--price: " + settings.service.name +
                         " bills characters, so give one amount, such as 20 or 7.5");
    }
    if (settings.max_cost && !settings.price) {
        throw UsageError("--max-cost needs --price, since pdftx has no price list");
    }
    return service;
}

Plan::Plan(const Request& wanted, batch::Purpose purpose)
    : request(wanted),
      settings(config::to_settings(wanted.choices)),
      work{.choices = wanted.choices, .purpose = purpose} {
    const services::AnyService chosen = checked_service(settings);
    service = chosen.provider().identity();
    is_laid_out_here = chosen.text != nullptr;
    require_font(settings);
    work.passwords = config::passwords_to_try(settings.password_file);
    if (!settings.glossary.empty()) {
        work.terms = text::read_glossary(settings.glossary, settings.to);
    }
    work.memory = memory::read_memories(settings.memories, settings.to);
    if (!settings.dry_run) {
        services::require_credentials(settings.service);
        confirm_languages(settings, chosen.provider());
    }
    found = batch::find_sources(request.inputs, settings.output_dir, settings.cache_dir,
                                batch::Exclusions(settings.excluded));
    if (!found.excluded.empty()) {
        log_debug("files and folders left out by --exclude: {}", found.excluded.size());
    }
    work.tasks = make_tasks(request, settings, found.sources, purpose);
}

}  // namespace pdftx::job
