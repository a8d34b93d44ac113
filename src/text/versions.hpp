#pragma once

#include "base/versions.hpp"

namespace pdftx::text {

LibraryVersions library_versions();

}  // namespace pdftx::text
