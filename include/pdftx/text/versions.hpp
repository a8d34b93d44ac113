#pragma once

#include "pdftx/base/versions.hpp"

namespace pdftx::text {

LibraryVersions library_versions();

}  // namespace pdftx::text
