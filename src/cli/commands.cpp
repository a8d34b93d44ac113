#include "cli/commands.hpp"

#include <algorithm>
#include <array>

namespace pdftx::cli {
namespace {

using namespace std::string_view_literals;

constexpr std::array for_translating = {"to"sv,         "service"sv, "endpoint"sv,      "layout"sv,
                                        "output-dir"sv, "dry-run"sv, "max-concurrent"sv};
constexpr std::array for_retrying = {"failed-list"sv, "retry-crashed"sv, "password-file"sv, "timeout"sv};
constexpr std::array for_checking = {"to"sv, "service"sv, "endpoint"sv, "redis"sv, "config"sv};
constexpr std::array for_texts = {"output"sv, "to"sv, "service"sv, "endpoint"sv};
constexpr std::array cache_actions = {"stats"sv, "prune"sv, "clear"sv};

bool concerns_the_caches(const Option& option) {
    return option.is_for_upkeep() || option.group == "Caches" || option.group == "General" ||
           (option.group == "Reports" && option.name != "metrics-file" && option.name != "report");
}

bool concerns_texts(const Option& option) {
    return !option.is_flag_only() || option.group == "Texts";
}

bool concerns_inspection(const Option& option) {
    constexpr std::array<std::string_view, 9> names = {
        "max-file-time", "max-file-memory", "pages", "skip", "password-file", "ocr", "from", "cache-dir", "json"};
    return option.group == "Inspection" || option.group == "General" || std::ranges::count(names, option.name) > 0;
}

}  // namespace

std::span<const Subcommand> all_commands() {
    static constexpr std::array commands = {
        Subcommand{.name = "translate",
                   .summary = "Translate PDFs, and folders of them, keeping their layout",
                   .examples = "  pdftx translate ./pdfs\n"
                               "  pdftx translate ./pdfs --service deepl --to zh --dry-run\n"
                               "  pdftx translate a.pdf --service libretranslate --endpoint http://host:5000\n",
                   .operand = "PATH",
                   .operand_help = "Files, and folders to search recursively",
                   .takes_many_operands = true,
                   .main_options = for_translating,
                   .run = translate_command},
        Subcommand{.name = "retry",
                   .summary = "Redo the failed files, with their earlier settings",
                   .examples = "  pdftx retry\n"
                               "  pdftx retry /srv/translated/failed_files.txt --timeout 5m\n",
                   .operand = "LIST",
                   .operand_help = "One path a line [./failed_files.txt, and the lists of shards]",
                   .takes_many_operands = true,
                   .main_options = for_retrying,
                   .run = retry_command},
        Subcommand{.name = "export",
                   .summary = "Write sources and stored translations side by side; sends nothing",
                   .examples = "  pdftx export ./pdfs --output review.csv\n"
                               "  pdftx export ./pdfs --service deepl --to de --output review.xliff\n",
                   .operand = "PATH",
                   .operand_help = "Files, and folders to search recursively",
                   .takes_many_operands = true,
                   .main_options = for_texts,
                   .run = export_command,
                   .takes = concerns_texts},
        Subcommand{.name = "terms",
                   .summary = "Propose a glossary of the recurring terms",
                   .examples = "  pdftx terms ./pdfs --output glossary.csv\n",
                   .operand = "PATH",
                   .operand_help = "Files, and folders to search recursively",
                   .takes_many_operands = true,
                   .main_options = for_texts,
                   .run = terms_command,
                   .takes = concerns_texts},
        Subcommand{.name = "cache",
                   .summary = "Show, prune or clear the caches",
                   .examples = "  pdftx cache stats\n"
                               "  pdftx cache prune --older-than 90d\n"
                               "  pdftx cache clear --files\n",
                   .operand = "ACTION",
                   .operand_help = "stats, prune or clear",
                   .actions = cache_actions,
                   .run = cache_command,
                   .takes = concerns_the_caches},
        Subcommand{.name = "inspect",
                   .summary = "Show what would be sent, as JSON or as boxes drawn on a copy",
                   .examples = "  pdftx inspect paper.pdf --pages 1-2\n"
                               "  pdftx inspect paper.pdf --boxes boxes.pdf\n",
                   .operand = "FILE",
                   .operand_help = "One PDF",
                   .run = inspect_command,
                   .takes = concerns_inspection},
        Subcommand{.name = "doctor",
                   .summary = "Show the settings, and try the service, Redis, fonts and cache",
                   .examples = "  pdftx doctor\n"
                               "  pdftx doctor --service deepl --to ja\n",
                   .main_options = for_checking,
                   .run = doctor_command},
    };
    return commands;
}

}  // namespace pdftx::cli
