#include "text/versions.hpp"

#include <cstdio>  // CLD2 uses FILE without including it.

#include <cld2/public/compact_lang_det.h>
#include <csv.h>

namespace pdftx::text {

LibraryVersions library_versions() {
    return {{"CLD2", CLD2::DetectLanguageVersion()}, {"libcsv", dotted(CSV_MAJOR, CSV_MINOR, CSV_RELEASE)}};
}

}  // namespace pdftx::text
