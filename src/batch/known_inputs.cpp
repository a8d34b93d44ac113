#include "batch/known_inputs.hpp"

#include <fstream>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/sha256.hpp"
#include "batch/append_line.hpp"
#include "batch/result_log.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view format_version = "1";

fs::path list_in(const fs::path& output_folder) {
    return output_folder / bookkeeping_folder / "inputs";
}

std::string line_for(const fs::path& input) {
    return std::string(format_version) + ' ' + sha256(input.native());
}

bool has_line(const fs::path& list, const std::string& wanted) {
    std::ifstream input(list);
    for (std::string line; std::getline(input, line);) {
        if (line == wanted) {
            return true;
        }
    }
    return false;
}

}  // namespace

void remember_input(const fs::path& output_folder, const fs::path& input) try {
    if (const std::string line = line_for(input); !has_line(list_in(output_folder), line)) {
        append_line(list_in(output_folder), line);
    }
} catch (const RunError& error) {
    log_debug("the folder {} is not remembered: {}", input.native(), error.what());
}

bool is_known_input(const fs::path& output_folder, const fs::path& input) {
    const fs::path list = list_in(output_folder);
    std::error_code unknown;
    // The first release kept no list, but its results came from somewhere.
    return fs::exists(list, unknown) ? has_line(list, line_for(input)) : !ResultLog(output_folder).empty();
}

}  // namespace pdftx::batch
