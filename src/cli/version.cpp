#include "version.hpp"

#include <fmt/format.h>
#include <spdlog/version.h>

#include "pdftx/cache/versions.hpp"
#include "pdftx/net/versions.hpp"
#include "pdftx/pdf/versions.hpp"
#include "pdftx/text/versions.hpp"
#include "pdftx/typeset/versions.hpp"

namespace pdftx::cli {
namespace {

/// As built against. The build names the first three, whose headers are slow to compile.
LibraryVersions library_versions() {
    return {{"CLI11", BUILT_WITH_CLI11},
            {"toml++", BUILT_WITH_TOML},
            {"nlohmann-json", BUILT_WITH_JSON},
            {"spdlog", dotted(SPDLOG_VER_MAJOR, SPDLOG_VER_MINOR, SPDLOG_VER_PATCH)},
            {"fmt", dotted(FMT_VERSION / 10000, FMT_VERSION / 100 % 100, FMT_VERSION % 100)}};
}

}  // namespace

std::string version_report() {
    std::string report = "pdftx " PDFTX_VERSION "\n";
    for (const LibraryVersions& room :
         {pdf::library_versions(), typeset::library_versions(), net::library_versions(), cache::library_versions(),
          text::library_versions(), base::library_versions(), library_versions()}) {
        for (const auto& [name, version] : room) {
            report += fmt::format("  {:<14} {}\n", name, version);
        }
    }
    return report;
}

}  // namespace pdftx::cli
