#include "cli/version.hpp"

#include <fmt/format.h>

#include "cache/versions.hpp"
#include "net/versions.hpp"
#include "pdf/versions.hpp"
#include "text/versions.hpp"
#include "typeset/versions.hpp"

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
    for (const LibraryVersions& module :
         {pdf::library_versions(), typeset::library_versions(), net::library_versions(), cache::library_versions(),
          text::library_versions(), base::library_versions(), library_versions()}) {
        for (const auto& [name, version] : module) {
            report += fmt::format("  {:<14} {}\n", name, version);
        }
    }
    return report;
}

}  // namespace pdftx::cli
