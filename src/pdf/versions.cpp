#include "base/versions.hpp"

#include <poppler-version.h>
#include <qpdf/qpdf-c.h>
#include <zlib.h>

namespace pdftx {

LibraryVersions pdf_libraries() {
    return {{"qpdf", qpdf_get_qpdf_version()},
            {"poppler", poppler::version_string()},
            {"exempi", EXEMPI_VERSION},
            {"zlib", zlibVersion()}};
}

}  // namespace pdftx
