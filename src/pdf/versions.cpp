#include "pdf/versions.hpp"

#include <poppler-version.h>
#include <qpdf/qpdf-c.h>
#include <zlib.h>

namespace pdftx::pdf {

LibraryVersions library_versions() {
    return {{"qpdf", qpdf_get_qpdf_version()}, {"poppler", poppler::version_string()}, {"zlib", zlibVersion()}};
}

}  // namespace pdftx::pdf
