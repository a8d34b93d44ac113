#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace pdftx::batch {

/// Patterns that mean what they would in a .gitignore file at the top of a folder.
class Exclusions {
public:
    explicit Exclusions(std::span<const std::string> patterns = {});

    [[nodiscard]] bool empty() const { return rules_.empty(); }

    /// Whether this path, relative to that folder, is excluded or lies in a folder that is.
    [[nodiscard]] bool cover(const std::filesystem::path& path, bool is_folder) const;

private:
    struct Rule {
        std::vector<std::string> globs;  ///< One for each name of a path.
        bool takes_back = false;
        bool is_for_folders = false;
    };

    std::vector<Rule> rules_;
};

}  // namespace pdftx::batch
