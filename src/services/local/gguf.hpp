// What pdftx needs to know of a model's file without loading it.
#pragma once

#include <filesystem>
#include <string>

namespace pdftx::services::local {

struct ModelFile {
    std::string name;         ///< As its maker gave it.
    std::string fingerprint;  ///< Of its size and of samples from all over it, so that an idle night reads little.

    /// Throws UsageError unless it is a GGUF file of a model that llama-server can chat with.
    static ModelFile read(const std::filesystem::path& path);
};

}  // namespace pdftx::services::local
