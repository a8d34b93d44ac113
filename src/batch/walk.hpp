// From the paths that the user gave to the PDFs behind them, each with its place in the output folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace pdftx::batch {

struct Source {
    std::filesystem::path path;   ///< Absolute.
    std::filesystem::path place;  ///< Where it is mirrored, relative to the output folder: "a/b.pdf".
    std::string problem;          ///< Set for a folder that could not be listed, so that it is reported.
};

struct Inputs {
    std::vector<std::filesystem::path> named;   ///< On the command line. These must exist.
    std::vector<std::filesystem::path> listed;  ///< From a list. A missing one fails alone.
    std::vector<Source> placed;                 ///< Like `listed`, but an earlier run chose their places.
};

/// Each file once, in a stable order, and none that pdftx wrote.
/// Throws UsageError for a named path that does not exist.
std::vector<Source> find_sources(const Inputs& inputs, const std::filesystem::path& output_folder,
                                 const std::filesystem::path& cache_folder);

}  // namespace pdftx::batch
