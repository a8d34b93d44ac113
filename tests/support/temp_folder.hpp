#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace pdftx::test {

/// A new folder, removed with all it holds.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::filesystem::path& relative) const { return path_ / relative; }

    /// Creates the folders on the way, and returns the file's full path.
    std::filesystem::path write(const std::filesystem::path& relative, std::string_view content) const;

private:
    std::filesystem::path path_;
};

/// Throws if the file cannot be opened.
std::string read_file(const std::filesystem::path& path);

}  // namespace pdftx::test
