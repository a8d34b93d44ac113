// From the paths that the user gave to the PDFs behind them, each with its place in the output folder.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "batch/exclusions.hpp"

namespace pdftx::batch {

struct Source {
    std::filesystem::path path;   ///< Absolute.
    std::filesystem::path place;  ///< Where it is mirrored, relative to the output folder: "a/b.pdf".
    std::string problem;          ///< Why it must fail, such as that it is a folder which could not be listed.
};

struct Inputs {
    std::vector<std::filesystem::path> named;   ///< On the command line. These must exist.
    std::vector<std::filesystem::path> listed;  ///< From a list. A missing one fails alone.
    std::vector<Source> placed;                 ///< Like `listed`, but an earlier run chose their places.
};

struct Found {
    std::vector<Source> sources;
    std::vector<Source> excluded;  ///< PDFs, and folders, which were not looked into.
};

/// Each file once, in a stable order, and none that pdftx wrote.
/// Exclusions apply to the path below a named folder, and to the place of any other input.
/// Throws UsageError for a named path that does not exist.
Found find_sources(const Inputs& inputs, const std::filesystem::path& output_folder,
                   const std::filesystem::path& cache_folder, const Exclusions& exclusions = Exclusions());

}  // namespace pdftx::batch
