#include "config/options.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "config/values.hpp"

namespace pdftx::config {
namespace {

using Value = const std::string&;

constexpr int most_threads = 1024;
constexpr int most_retries = 1000;
constexpr int longest_paragraph = 1'000'000;

constexpr std::array options = {
    Option{"to", "LANG", "Translation", "Target, or several: zh,ja [zh; es with apertium]", "",
           [](Settings& s, Value v) { s.to = parse_targets(v); }},
    Option{"from", "LANG", "Translation", "Source language", "auto",
           [](Settings& s, Value v) { s.from = parse_source_language(v); }},
    Option{"service", "SERVICE", "Translation", "Translation service", "apertium",
           [](Settings& s, Value v) { s.service.name = services::find_service(v).name; }},
    Option{"endpoint", "URL", "Translation", "The service's base URL [its own]", "",
           [](Settings& s, Value v) { s.service.endpoint = v; }},
    Option{"model", "NAME", "Translation", "For openai, a model; for local, a GGUF file or OWNER/NAME", "",
           [](Settings& s, Value v) { s.service.model = trim(v); }},
    Option{"prompt", "TEXT", "Translation", "An extra instruction for the model", "",
           [](Settings& s, Value v) { s.service.prompt = trim(v); }},
    Option{"glossary", "FILE", "Translation", "Terms and their translations, as CSV or TSV", "",
           [](Settings& s, Value v) { s.glossary = v; }},
    Option{"memory", "FILE", "Translation", "Approved translations, as CSV, TMX or XLIFF; repeatable", "",
           [](Settings& s, Value v) { std::ranges::copy(parse_lines(v), std::back_inserter(s.memories)); }},
    Option{"pages", "RANGES", "Translation", "Only these pages, such as 1-3,7- [all]", "",
           [](Settings& s, Value v) { s.pages = parse_pages(v); }},
    Option{"excerpt", "", "Translation", "With --pages, leave the other pages out of the result", "",
           [](Settings& s, Value v) { s.is_excerpt = parse_switch(v); }},
    Option{"skip", "KINDS", "Translation", "Leave as they are: references,tables,figures,headers", "",
           [](Settings& s, Value v) { s.skipped = parse_skipped(v); }},
    Option{"ocr", "", "Translation", "Read scans that have no text, with Tesseract", "",
           [](Settings& s, Value v) { s.ocr = parse_switch(v); }},
    Option{"font", "FAMILY", "Translation", "Set the translation in this font [one like the source's]", "",
           [](Settings& s, Value v) { s.font = trim(v); }},
    Option{"layout", "LAYOUT", "Translation", "mono, side-by-side or alternate, or several with commas", "mono",
           [](Settings& s, Value v) { s.layouts = parse_layouts(v); }},
    Option{"api-key", "KEY", "Translation", "The service's key", "",
           [](Settings& s, Value v) { s.service.api_key = trim(v); }, true},

    Option{"region", "NAME", "Access", "The resource's region, for azure", "",
           [](Settings& s, Value v) { s.service.region = trim(v); }},
    Option{"app-id", "ID", "Access", "The APP ID, for baidu", "",
           [](Settings& s, Value v) { s.service.app_id = trim(v); }},
    Option{"price", "AMOUNT", "Access", "Per million characters, or IN,OUT per million tokens", "",
           [](Settings& s, Value v) { s.price = parse_price(v); }},
    Option{"ca-bundle", "FILE", "Access", "Trust these certificates [the system's]", "",
           [](Settings& s, Value v) { s.service.ca_bundle = v; }},

    Option{"output-dir", "DIR", "Files", "Where results go", "./translated",
           [](Settings& s, Value v) { s.output_dir = parse_path(v); }},
    Option{"copy-skipped", "", "Files", "Copy files that need no translation to their results' places", "",
           [](Settings& s, Value v) { s.copies_skipped = parse_switch(v); }},
    Option{"password-file", "FILE", "Files", "Passwords to try on locked files, one a line", "",
           [](Settings& s, Value v) { s.password_file = v; }},
    Option{"max-file-time", "TIME", "Files", "Fail a file that takes more CPU time [20m; 4h with --ocr]", "",
           [](Settings& s, Value v) { s.max_file_time = parse_positive_duration(v); }},
    Option{"max-file-memory", "SIZE", "Files", "Fail a file that takes more memory", "4GB",
           [](Settings& s, Value v) { s.max_file_memory = parse_memory_size(v); }},
    Option{"shard", "I/N", "Files", "Take only part I of N of the files, counting from 0", "",
           [](Settings& s, Value v) { s.shard = parse_shard(v); }},

    Option{"files-from", "FILE", "This run", "Also take the paths listed here; - is standard input", "",
           [](Settings& s, Value v) { s.files_from = v; }},
    Option{"exclude", "GLOB", "This run", "Leave out paths that match, as in .gitignore; repeatable", "",
           [](Settings& s, Value v) { s.excluded = parse_lines(v); }},
    Option{"failed-list", "FILE", "This run", "Where failed files are listed", "./failed_files.txt",
           [](Settings& s, Value v) { s.failed_list = parse_path(v); }},
    Option{"force", "", "This run", "Replace edited results and other people's files", "",
           [](Settings& s, Value v) { s.force = parse_switch(v); }},
    Option{"redo", "", "This run", "Translate the files anew, past every cache, and pay again", "",
           [](Settings& s, Value v) { s.redo = parse_switch(v); }},
    Option{"refresh", "", "This run", "Remake older versions' results, from stored paragraphs", "",
           [](Settings& s, Value v) { s.refresh = parse_switch(v); }},
    Option{"keep-existing", "", "This run", "Keep unchanged sources' results, whatever made them", "",
           [](Settings& s, Value v) { s.keeps_existing = parse_switch(v); }},
    Option{"retry-crashed", "", "This run", "Try again the files that crashed or hung an earlier run", "",
           [](Settings& s, Value v) { s.retries_crashed = parse_switch(v); }},
    Option{"dry-run", "", "This run", "Count what would be billed; send nothing, make no result", "",
           [](Settings& s, Value v) { s.dry_run = parse_switch(v); }},
    Option{"max-chars", "N", "This run", "Stop before more characters than this are sent", "",
           [](Settings& s, Value v) { s.max_characters = parse_count(v); }},
    Option{"max-cost", "AMOUNT", "This run", "Stop before more money than this is spent; needs --price", "",
           [](Settings& s, Value v) { s.max_cost = parse_amount(v); }},
    Option{"max-duration", "TIME", "This run", "Stop after this long", "",
           [](Settings& s, Value v) { s.max_duration = parse_positive_duration(v); }},
    Option{"min-age", "TIME", "This run", "Pass over files that changed more recently", "",
           [](Settings& s, Value v) { s.min_age = parse_duration(v); }},

    Option{"max-concurrent", "N", "Pace", "Most requests in flight", "5",
           [](Settings& s, Value v) { s.max_concurrent = parse_number(v, 1, most_threads); }},
    Option{"jobs", "N", "Pace", "Files in CPU work at once [the number of cores]", "",
           [](Settings& s, Value v) { s.jobs = parse_number(v, 1, most_threads); }},
    Option{"qps", "N", "Pace", "Most requests a second, such as 20 or 0.05 [learnt]", "",
           [](Settings& s, Value v) { s.requests_per_second = parse_rate(v); }},
    Option{"batch-chars", "N", "Pace", "Most characters in a request [by service]", "",
           [](Settings& s, Value v) { s.service.batch_characters = parse_number(v, 1, longest_paragraph); }},
    Option{"retries", "N", "Pace", "Retries for each request", "8",
           [](Settings& s, Value v) { s.retry.retries = parse_number(v, 0, most_retries); }},
    Option{"timeout", "TIME", "Pace", "Limit for each request, such as 90s [by service]", "",
           [](Settings& s, Value v) { s.service.timeout = parse_positive_duration(v); }},
    Option{"give-up-after", "TIME", "Pace", "How long an outage is waited out", "30m",
           [](Settings& s, Value v) { s.retry.give_up_after = parse_duration(v); }},

    Option{"cache-dir", "DIR", "Caches", "The local cache [~/.cache/pdftx]", "",
           [](Settings& s, Value v) { s.cache_dir = parse_path(v); }},
    Option{"redis", "URL", "Caches", "Share paragraphs through this Redis server", "",
           [](Settings& s, Value v) { s.redis.url = v; }},
    Option{"redis-expiry", "TIME", "Caches", "How long Redis keeps them; 0 is for ever", "7d",
           [](Settings& s, Value v) { s.redis.expiry = std::chrono::ceil<std::chrono::seconds>(parse_duration(v)); }},
    Option{"redis-min-chars", "N", "Caches", "Keep shorter paragraphs out of Redis", "0",
           [](Settings& s, Value v) { s.redis.min_characters = parse_number(v, 0, longest_paragraph); }},
    Option{"redis-locked", "", "Caches", "Also share the text of files that need a password", "",
           [](Settings& s, Value v) { s.shares_locked_text = parse_switch(v); }},

    Option{"json", "", "Reports", "Write one JSON object a line to standard output", "",
           [](Settings& s, Value v) { s.json = parse_switch(v); }},
    Option{"quiet", "", "Reports", "Say nothing unless something fails", "",
           [](Settings& s, Value v) { s.quiet = parse_switch(v); }},
    Option{"verbose", "", "Reports", "Report every file and retry", "",
           [](Settings& s, Value v) { s.verbose = parse_switch(v); }},
    Option{"report", "FILE", "Reports", "Write the run as one web page, with the pages to check", "",
           [](Settings& s, Value v) { s.report = v; }},
    Option{"log-file", "FILE", "Reports", "Append every file, retry and summary, with the time", "",
           [](Settings& s, Value v) { s.log_file = v; }},
    Option{"metrics-file", "FILE", "Reports", "Keep figures here in Prometheus's text format", "",
           [](Settings& s, Value v) { s.metrics_file = v; }},

    Option{"older-than", "TIME", "Cache upkeep", "prune: what has not been used for this long", "",
           [](Settings& s, Value v) { s.older_than = parse_duration(v); }},
    Option{"files", "", "Cache upkeep", "clear: finished files", "",
           [](Settings& s, Value v) { s.clear_files = parse_switch(v); }},
    Option{"paragraphs", "", "Cache upkeep", "clear: paragraphs", "",
           [](Settings& s, Value v) { s.clear_paragraphs = parse_switch(v); }},

    Option{"boxes", "FILE", "Inspection", "Write a copy of the PDF with the paragraphs drawn and numbered", "",
           [](Settings& s, Value v) { s.boxes = parse_path(v); }},

    Option{"output", "FILE", "Texts", "The file to write", "", [](Settings& s, Value v) { s.output = parse_path(v); }},

    Option{"config", "FILE", "General", "Settings in TOML [~/.config/pdftx/config.toml]", "",
           [](Settings& /*read before the others*/, Value) {}},
};

std::string shouted(std::string_view name) {
    std::string result(name);
    std::ranges::transform(result, result.begin(),
                           [](unsigned char letter) { return letter == '-' ? '_' : std::toupper(letter); });
    return result;
}

}  // namespace

std::string Option::flag() const {
    return "--" + std::string(name);
}

std::string Option::variable() const {
    return "PDFTX_" + shouted(name);
}

std::span<const Option> all_options() {
    return options;
}

const Option* find_option(std::string_view name) {
    const auto* found =
        std::ranges::find(options, shouted(name), [](const Option& option) { return shouted(option.name); });
    return found == options.end() ? nullptr : found;
}

}  // namespace pdftx::config
