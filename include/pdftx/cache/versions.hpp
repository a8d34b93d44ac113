#pragma once

#include "pdftx/base/versions.hpp"

namespace pdftx::cache {

LibraryVersions library_versions();

}  // namespace pdftx::cache
