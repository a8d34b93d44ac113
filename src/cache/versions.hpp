#pragma once

#include "base/versions.hpp"

namespace pdftx::cache {

LibraryVersions library_versions();

}  // namespace pdftx::cache
