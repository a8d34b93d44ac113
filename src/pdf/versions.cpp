#include "base/versions.hpp"

#include <libdeflate.h>
#include <poppler-version.h>
#include <qpdf/qpdf-c.h>

namespace pdftx {

LibraryVersions pdf_libraries() {
    return {{"qpdf", qpdf_get_qpdf_version()},
            {"poppler", poppler::version_string()},
            {"exempi", EXEMPI_VERSION},
            {"libdeflate", LIBDEFLATE_VERSION_STRING}};
}

}  // namespace pdftx
