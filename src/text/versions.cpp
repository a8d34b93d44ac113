#include "base/versions.hpp"

#include <cstdio>  // CLD2 uses FILE without including it.

#include <cld2/public/compact_lang_det.h>
#include <csv.h>

namespace pdftx {

LibraryVersions text_libraries() {
    return {{"CLD2", CLD2::DetectLanguageVersion()}, {"libcsv", dotted(CSV_MAJOR, CSV_MINOR, CSV_RELEASE)}};
}

}  // namespace pdftx
