#include "cli/summary.hpp"

#include <cmath>
#include <utility>

#include <fmt/core.h>

#include "base/findings.hpp"
#include "base/json_line.hpp"
#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "config/options.hpp"

namespace pdftx::cli {
namespace {

using enum Status;

/// JSON has four statuses: to a script, an unfinished file is one more that failed.
const char* json_name(Status status) {
    return status == translated ? "translated" : status == cached ? "cached" : status == skipped ? "skipped" : "failed";
}

double in_seconds(std::chrono::duration<double> time) {
    return std::round(time.count() * 1000) / 1000;
}

std::string joined(const std::set<std::filesystem::path>& paths) {
    std::string text;
    for (const std::filesystem::path& path : paths) {
        text += (text.empty() ? "" : ", ") + printable(path.native());
    }
    return text;
}

/// `retry` finds only the default list by itself.
const char* retry_command_for(const std::set<std::filesystem::path>& lists) {
    const bool is_usual = lists.size() == 1 && *lists.begin() == config::find_option("failed-list")->fallback;
    return is_usual ? "pdftx retry" : "pdftx retry LIST";
}

std::string outdated_line(const Summary& summary) {
    return summary.outdated == 0 ? ""
                                 : fmt::format(
                                       "Older:    {} made by an older version; --refresh remakes, and with --dry-run "
                                       "says what that costs\n",
                                       counted(summary.outdated, "cached result"));
}

std::string new_settings_line(const Summary& summary) {
    return summary.new_settings == 0
               ? ""
               : fmt::format(
                     "Again:    {}, because a setting or a memory changed; --keep-existing leaves such results\n",
                     counted(summary.new_settings, "unchanged file"));
}

std::string cost_and_memory_lines(const Summary& summary) {
    std::string text;
    if (summary.cost) {
        std::string shares;
        for (const auto& [language, cost] : summary.cost_by_language) {
            shares += fmt::format("{}{} {}", shares.empty() ? "" : ", ", language, money(cost));
        }
        text += fmt::format("Cost:     {}{}; {} saved\n", money(*summary.cost),
                            shares.empty() ? "" : " (" + shares + ")", money(summary.cost_saved.value_or(0)));
    }
    if (summary.memory_used + summary.memory_unused > 0) {
        text += fmt::format("Memory:   {} used, {} unused\n", summary.memory_used, summary.memory_unused);
    }
    return text;
}

std::string skipped_files(const Summary& summary, std::string_view copied) {
    return fmt::format("{} skipped{}", summary.skipped,
                       summary.copied > 0 ? fmt::format(" ({} {})", summary.copied, copied) : "");
}

std::string forecast(const Summary& summary) {
    return fmt::format(
        "Dry run:  nothing was sent, and no result was written\n"
        "Files:    {} to translate, {} cached, {}, {} failed{}\n"
        "Pages:    {}\n"
        "Service:  {} would be billed\n",
        summary.translated, summary.cached, skipped_files(summary, "to copy"), summary.failed,
        summary.unfinished > 0 ? fmt::format(", {} not counted", summary.unfinished) : "", summary.pages,
        counted(summary.counts.characters, "character"));
}

}  // namespace

std::string counted(std::size_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string money(double amount) {
    return fmt::format("{:.{}f}", amount, amount < 1 && amount > 0 ? 4 : 2);
}

std::string to_text(const job::Totals& summary, bool is_dry_run) {
    if (is_dry_run) {
        return forecast(summary) + cost_and_memory_lines(summary) + outdated_line(summary) + new_settings_line(summary);
    }
    const Counts& counts = summary.counts;
    std::string text = fmt::format("Files:    {} translated, {} cached, {}, {} failed{}\n", summary.translated,
                                   summary.cached, skipped_files(summary, "copied"), summary.failed,
                                   summary.unfinished > 0 ? fmt::format(", {} unfinished", summary.unfinished) : "");
    text += fmt::format("Service:  {}, {} sent{}\n", counted(counts.requests, "request"),
                        counted(counts.characters, "character"),
                        summary.traffic.throttled > 0 ? fmt::format(", {} throttled", summary.traffic.throttled) : "");
    if (counts.input_tokens + counts.output_tokens > 0) {
        text += fmt::format("Model:    {}, {}\n", counted(counts.input_tokens, "input token"),
                            counted(counts.output_tokens, "output token"));
    }
    text += fmt::format("Cache:    {}, {} saved\n", counted(counts.cache_hits, "paragraph hit"),
                        counted(counts.characters_saved, "character"));
    text += cost_and_memory_lines(summary);
    text += fmt::format("Time:     {}\n", format_duration(std::chrono::round<std::chrono::seconds>(summary.elapsed)));
    if (summary.pages > 0) {
        text += fmt::format("Results:  {} in {}\n", counted(summary.pages, "page"), joined(summary.output_dirs));
    }
    text += outdated_line(summary) + new_settings_line(summary);
    if (summary.to_check > 0) {
        text += fmt::format("To check: {}; --report shows them\n", counted(summary.to_check, "page"));
    }
    if (summary.not_done() > 0 && !summary.failed_lists.empty()) {
        text += fmt::format("Not done: listed in {}; '{}' redoes them\n", joined(summary.failed_lists),
                            retry_command_for(summary.failed_lists));
    }
    return text;
}

std::string to_json(const job::Totals& summary, bool is_dry_run) {
    const net::GateStatus& gate = summary.traffic.gate;
    Json object = {{"type", "summary"},
                   {"translated", summary.translated},
                   {"cached", summary.cached},
                   {"skipped", summary.skipped},
                   {"failed", summary.not_done()},
                   {"unfinished", summary.unfinished},
                   {"pages", summary.pages},
                   {"to_check", summary.to_check},
                   {"outdated", summary.outdated},
                   {"new_settings", summary.new_settings},
                   {"requests", summary.counts.requests},
                   {"retries", summary.counts.retries},
                   {"characters", summary.counts.characters},
                   {"input_tokens", summary.counts.input_tokens},
                   {"output_tokens", summary.counts.output_tokens},
                   {"cache_hits", summary.counts.cache_hits},
                   {"cache_misses", summary.counts.cache_misses},
                   {"characters_saved", summary.counts.characters_saved},
                   {"refusals", summary.traffic.throttled},
                   {"permits", {{"in_use", gate.in_use}, {"free", gate.free}, {"withheld", gate.withheld}}},
                   {"queue_length", gate.waiting},
                   {"wait_seconds", in_seconds(gate.total_wait)},
                   {"latency_seconds", in_seconds(summary.traffic.mean_latency())},
                   {"longest_latency_seconds", in_seconds(summary.traffic.longest_latency)},
                   {"dry_run", is_dry_run},
                   {"seconds", in_seconds(summary.elapsed)},
                   {"memory_used", summary.memory_used},
                   {"memory_unused", summary.memory_unused},
                   {"copied", summary.copied}};
    if (summary.cost) {
        object["cost"] = *summary.cost;
        object["cost_saved"] = summary.cost_saved.value_or(0);
        object["cost_by_language"] = summary.cost_by_language;
    }
    return as_line(object);
}

std::string to_json(const FileResult& file) {
    // Growing an object copies all that it holds, which a night of many unchanged files would feel.
    constexpr std::size_t most_keys = 16;
    Json object = Json::object();
    object.get_ref<Json::object_t&>().reserve(most_keys);
    object["type"] = "file";
    object["path"] = file.source.native();
    object["status"] = json_name(file.status);
    object["to"] = file.language;
    object["layout"] = file.layout;
    if (!file.reason.empty()) {
        object["reason"] = file.reason;
    }
    if (!file.output.empty()) {
        object["output"] = file.output.native();
        object["pages"] = file.pages;
    }
    if (!file.findings.empty()) {
        object["notices"] = notices_of(file.findings);
    }
    if (file.is_copy) {
        object["copied"] = true;
    }
    if (file.is_outdated) {
        object["outdated"] = true;
    }
    object["characters"] = file.spent.characters;
    if (file.cost) {
        object["cost"] = *file.cost;
    }
    object["findings"] = file.findings.empty() ? Json::array() : Json::parse(findings_to_json(file.findings));
    return as_line(object);
}

}  // namespace pdftx::cli
