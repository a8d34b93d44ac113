#pragma once

#include "base/versions.hpp"

namespace pdftx::pdf {

LibraryVersions library_versions();

}  // namespace pdftx::pdf
