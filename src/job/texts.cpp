#include "job/texts.hpp"

#include <unicode/uchar.h>

#include "base/ascii.hpp"
#include "base/error.hpp"
#include "base/log.hpp"
#include "base/unicode.hpp"
#include "job/named_output.hpp"
#include "review/export.hpp"
#include "review/terms.hpp"
#include "text/table.hpp"
#include "text/written_form.hpp"

namespace pdftx::job {
namespace {

using Hear = std::function<void(const batch::Task&, const batch::Outcome&)>;

Request with_choices(Request request, std::initializer_list<std::pair<std::string, std::string>> choices) {
    for (const auto& [name, value] : choices) {
        request.choices[name] = {value, config::Origin::flag, name};
    }
    return request;
}

/// Hears the outcomes in the order of the tasks, so that the same sources give the same file.
void carry_out(const Work& work, Allowance& allowance, const Runner& runner, TextsWritten& written, const Hear& hear) {
    const Figures earlier{written.counts};
    std::map<std::size_t, batch::Outcome> waiting;
    std::size_t next = 0;
    runner(work, allowance,
           {[&](const Figures& figures) { written.counts = (earlier + figures).counts; },
            [&](std::size_t task, const batch::Outcome& outcome) {
                for (waiting[task] = outcome; waiting.contains(next); waiting.erase(next++)) {
                    written.is_complete &= waiting[next].status != Status::unfinished;
                    hear(work.tasks[next], waiting[next]);
                }
            }});
    written.is_complete &= next == work.tasks.size();
}

Plan plan_to_read(const Request& request) {
    if (config::to_settings(request.choices).output.empty()) {
        throw UsageError("name the file to write with --output");
    }
    Plan plan(request, batch::Purpose::paragraphs);
    if (!plan.is_laid_out_here) {
        throw UsageError(plan.settings.service.name + " takes whole documents, so pdftx does not know its paragraphs");
    }
    require_writable(plan, plan.settings.output, "--output");
    return plan;
}

void read_paragraphs(const Plan& plan, const Runner& runner, TextsWritten& written, const Hear& hear) {
    const std::filesystem::path* last = nullptr;
    Allowance allowance = allowance_for(plan.settings);
    carry_out(plan.work, allowance, runner, written, [&](const batch::Task& task, const batch::Outcome& outcome) {
        const bool is_new = last == nullptr || *last != task.source.path;
        last = &task.source.path;
        written.sources += is_new ? 1 : 0;
        if (outcome.status == Status::failed && is_new) {
            ++written.failed;
            log_error("{}: {}", task.source.path.native(), outcome.reason);
        }
        hear(task, outcome);
    });
}

/// Services take a lone word for a sentence. German nouns keep their capital.
std::string as_a_term(const std::string& source, const std::string& translation, const text::Language& target) {
    std::u32string term = to_utf32(translation);
    if (term.size() > 1 && is_one_of(term.back(), U".。") && !source.ends_with('.')) {
        term.pop_back();
    }
    if (term.size() > 1 && is_lower(to_utf32(source).front()) && is_lower(term[1]) && target.base() != "de") {
        term[0] = u_tolower(static_cast<UChar32>(term[0]));
    }
    return to_utf8(term);
}

}  // namespace

TextsWritten export_paragraphs(const Request& request, const Runner& runner) {
    const Request reading = with_choices(request, {{"dry-run", "true"}, {"layout", "mono"}});
    const Plan plan = plan_to_read(reading);
    review::Export file(plan.settings.output);
    TextsWritten written;
    read_paragraphs(plan, runner, written, [&](const auto& task, const auto& outcome) { file.add(task, outcome); });
    written.rows = file.count();
    written.untranslated = file.count_untranslated();
    if (written.is_complete && !config::to_settings(request.choices).dry_run) {
        write_output(plan.settings.output, file.contents());
    }
    return written;
}

TextsWritten propose_terms(const Request& request, const Runner& runner) {
    const Request reading = with_choices(request, {{"dry-run", "true"}, {"layout", "mono"}});
    const Plan plan = plan_to_read(reading);
    if (ascii_lower(plan.settings.output.extension().native()) != ".csv") {
        throw UsageError("--output must end in .csv, since it is a glossary");
    }
    const bool is_dry_run = config::to_settings(request.choices).dry_run;
    if (!is_dry_run) {
        services::require_credentials(plan.settings.service);
    }
    std::map<std::string, review::TermCounter> counters;  // By source language.
    std::set<std::filesystem::path> counted;
    TextsWritten written;
    read_paragraphs(plan, runner, written, [&](const batch::Task& task, const batch::Outcome& outcome) {
        if (!outcome.texts.empty() && counted.insert(task.source.path).second) {
            for (const batch::ListedText& text : outcome.texts) {
                counters[outcome.source_language].add(text::from_written(text.source));
            }
        }
    });

    std::string csv = text::csv_header({"source", "target", "language", "count", "example"});
    std::set<std::pair<std::string, std::string>> listed;
    Allowance allowance = allowance_for(plan.settings);
    for (auto counter = counters.begin(); counter != counters.end() && written.is_complete; ++counter) {
        const std::vector<review::RecurringTerm> terms = counter->second.terms();
        Work work{with_choices(request, {{"from", counter->first}}).choices, {}, plan.work.terms};
        work.purpose = batch::Purpose::texts;
        std::ranges::transform(terms, std::back_inserter(work.texts), &review::RecurringTerm::text);
        for (const text::Language& target : plan.settings.to) {
            if (!target.reads_as(text::Language::parse(counter->first))) {
                work.tasks.push_back({{plan.settings.output}, {target}});
            }
        }
        carry_out(work, allowance, runner, written, [&](const batch::Task& task, const batch::Outcome& outcome) {
            const text::Language& target = task.edition.language;
            for (std::size_t index = 0; index < terms.size(); ++index) {
                const auto& [term, count, example] = terms[index];
                const std::string found = index < outcome.texts.size() ? outcome.texts[index].target : "";
                written.untranslated += found.empty() && !is_dry_run ? 1 : 0;
                if ((is_dry_run || !found.empty()) && listed.emplace(term, target.tag()).second) {
                    csv += text::csv_row(
                        {term, as_a_term(term, found, target), target.tag(), std::to_string(count), example});
                }
            }
        });
    }
    written.rows = listed.size();
    written.cost = cost_of(written.counts, plan.settings.price, is_dry_run);
    if (written.is_complete && !is_dry_run) {
        write_output(plan.settings.output, csv);
    }
    return written;
}

}  // namespace pdftx::job
