#include <iostream>

#include "batch/path_list.hpp"
#include "cli/commands.hpp"
#include "cli/run_batch.hpp"
#include "cli/saved_options.hpp"
#include "pdftx/error.hpp"

namespace pdftx::cli {

void mention_the_offline_default(const Choices& choices, Console& console) {
    if (is_default(choices, "service") && is_default(choices, "to")) {
        console.say(
            "translating into Spanish with Apertium, the offline default; for Chinese, add "
            "--service libretranslate --endpoint URL --to zh");
    }
}

int translate_command(const Invocation& invocation) {
    const Settings& settings = invocation.settings;
    batch::Inputs inputs{.named = {invocation.operands.begin(), invocation.operands.end()}};
    if (settings.files_from == "-") {
        inputs.listed = batch::read_path_list(std::cin);
    } else if (!settings.files_from.empty()) {
        inputs.listed = batch::read_path_list(settings.files_from);
    } else if (inputs.named.empty()) {
        throw UsageError("name the files or folders to translate, as in 'pdftx translate ./pdfs'");
    }

    mention_the_offline_default(invocation.choices, invocation.console);
    const Batch batch{
        .inputs = std::move(inputs), .settings = settings, .saved_options = options_to_save(invocation.choices)};
    return run_batches({&batch, 1}, settings, invocation.console);
}

}  // namespace pdftx::cli
