// Run by the build: write_manuals FOLDER.
#include <filesystem>
#include <fstream>
#include <iostream>

#include "cli/commands.hpp"
#include "cli/manuals/manuals.hpp"

namespace {

void write(const std::filesystem::path& path, const std::string& text) {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path);
    file << text << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
    using namespace pdftx::cli;
    const std::filesystem::path folder = argc > 1 ? argv[1] : ".";
    std::filesystem::create_directories(folder);
    write(folder / "pdftx.1", man_page(all_commands()));
    write(folder / "pdftx.bash", bash_completion(all_commands()));
    write(folder / "_pdftx", zsh_completion(all_commands()));
    return 0;
} catch (const std::exception& error) {
    std::cerr << "write_manuals: " << error.what() << '\n';
    return 1;
}
