#include <fstream>
#include <iostream>

#include "commands.hpp"
#include "pdftx/base/error.hpp"
#include "pdftx/batch/path_list.hpp"
#include "run_batch.hpp"

namespace pdftx::cli {
namespace {

std::vector<std::filesystem::path> read_list(const std::filesystem::path& list) {
    if (list == "-") {
        return batch::read_path_list(std::cin);
    }
    std::ifstream input(list);
    if (!input || std::filesystem::is_directory(list)) {
        throw UsageError("the list " + list.string() +
                         " cannot be read: " + std::generic_category().message(input ? EISDIR : errno));
    }
    return batch::read_path_list(input);
}

bool is_default(const Choices& choices, const std::string& name) {
    return choices.at(name).origin == Origin::fallback;
}

}  // namespace

int translate_command(const Invocation& invocation) {
    const Settings& settings = invocation.settings;
    batch::Inputs inputs{.named = {invocation.operands.begin(), invocation.operands.end()}};
    if (!settings.files_from.empty()) {
        inputs.listed = read_list(settings.files_from);
    } else if (inputs.named.empty()) {
        throw UsageError("name the files or folders to translate, as in 'pdftx translate ./pdfs'");
    }

    if (is_default(invocation.choices, "service") && is_default(invocation.choices, "to")) {
        invocation.console.say(
            "translating into Spanish with Apertium, the offline default; for Chinese, add "
            "--service libretranslate --endpoint URL --to zh");
    }
    return run_batch(inputs, settings, invocation.console);
}

}  // namespace pdftx::cli
