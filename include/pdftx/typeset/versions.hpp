#pragma once

#include "pdftx/base/versions.hpp"

namespace pdftx::typeset {

LibraryVersions library_versions();

}  // namespace pdftx::typeset
