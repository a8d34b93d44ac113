#pragma once

#include "pdftx/base/versions.hpp"

namespace pdftx::pdf {

LibraryVersions library_versions();

}  // namespace pdftx::pdf
