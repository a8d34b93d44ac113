#include "commands.hpp"

#include <array>

namespace pdftx::cli {

std::span<const Subcommand> all_commands() {
    static constexpr std::array commands = {
        Subcommand{.name = "translate",
                   .summary = "Translate PDFs, and folders of them, keeping their layout",
                   .examples = "  pdftx translate ./pdfs\n"
                               "  pdftx translate ./pdfs --service libretranslate --endpoint http://localhost:5000 "
                               "--to zh\n",
                   .operand = "PATH",
                   .operand_help = "Files, and folders to search recursively",
                   .run = translate_command},
    };
    return commands;
}

}  // namespace pdftx::cli
