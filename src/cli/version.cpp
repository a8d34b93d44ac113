#include "cli/version.hpp"

#include <fmt/format.h>

#include "base/versions.hpp"

namespace pdftx::cli {
namespace {

/// As built against. The build names the first three, whose headers are slow to compile.
LibraryVersions library_versions() {
    return {{"CLI11", BUILT_WITH_CLI11},
            {"toml++", BUILT_WITH_TOML},
            {"nlohmann-json", BUILT_WITH_JSON},
            {"fmt", dotted(FMT_VERSION / 10000, FMT_VERSION / 100 % 100, FMT_VERSION % 100)}};
}

}  // namespace

std::string version_report() {
    std::string report = "pdftx " PDFTX_VERSION "\n";
    for (const LibraryVersions& module : {pdf_libraries(), typeset_libraries(), net_libraries(), cache_libraries(),
                                          text_libraries(), base_libraries(), library_versions()}) {
        for (const auto& [name, version] : module) {
            report += fmt::format("  {:<14} {}\n", name, version);
        }
    }
    return report;
}

}  // namespace pdftx::cli
