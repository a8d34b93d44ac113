// Run by the build: write_manuals FOLDER. Run by scripts/update-manual: write_manuals --options PAGE.
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>

#include "cli/commands.hpp"
#include "cli/manuals/manuals.hpp"

namespace {

std::string read(const std::filesystem::path& path) {
    const std::ifstream file(path);
    if (!file) {
        throw std::runtime_error("cannot read " + path.string());
    }
    std::ostringstream text;
    text << file.rdbuf();
    return text.str();
}

void write(const std::filesystem::path& path, const std::string& text) {
    std::ofstream file;
    file.exceptions(std::ios::failbit | std::ios::badbit);
    file.open(path);
    file << text << std::flush;
}

}  // namespace

int main(int argc, char** argv) try {
    using namespace pdftx::cli;
    if (argc == 3 && std::string_view(argv[1]) == "--options") {
        write(argv[2], with_options_table(read(argv[2])));
        return 0;
    }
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
