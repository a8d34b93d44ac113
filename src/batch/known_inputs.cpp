#include "batch/known_inputs.hpp"

#include <fstream>

#include "base/sha256.hpp"
#include "batch/result_log.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

fs::path mark_of(const fs::path& output_folder, const fs::path& input) {
    return output_folder / bookkeeping_folder / "inputs" / sha256_of_fields({"input 1", input.native()});
}

}  // namespace

void remember_input(const fs::path& output_folder, const fs::path& input) {
    const fs::path mark = mark_of(output_folder, input);
    std::error_code ignored;
    fs::create_directory(mark.parent_path(), ignored);
    const std::ofstream created(mark, std::ios::app);
}

bool is_known_input(const fs::path& output_folder, const fs::path& input) {
    const fs::path mark = mark_of(output_folder, input);
    std::error_code unknown;
    // The first release left no marks, but its results came from somewhere.
    return fs::exists(mark.parent_path(), unknown) ? fs::exists(mark, unknown) : !ResultLog(output_folder).empty();
}

}  // namespace pdftx::batch
