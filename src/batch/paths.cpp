#include "batch/paths.hpp"

#include <algorithm>

#include <strings.h>

namespace pdftx::batch {

namespace fs = std::filesystem;

fs::path absolute_path(const fs::path& path) {
    fs::path result;
    for (const fs::path& part : fs::absolute(path)) {
        if (part == "..") {
            // The parent of a linked folder is that of its target.
            std::error_code error;
            const fs::path target = fs::is_symlink(result, error) ? fs::canonical(result, error) : result;
            result = (error ? result : target).parent_path();
        } else if (part != "." && !part.empty()) {
            result /= part;
        }
    }
    return result;
}

bool is_within(const fs::path& path, const fs::path& folder) {
    return std::mismatch(folder.begin(), folder.end(), path.begin(), path.end()).first == folder.end();
}

bool has_pdf_extension(const std::string& path) {
    const std::size_t dot = path.rfind('.');
    return dot != std::string::npos && dot > 0 && path[dot - 1] != '/' && ::strcasecmp(&path[dot], ".pdf") == 0;
}

}  // namespace pdftx::batch
