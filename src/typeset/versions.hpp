#pragma once

#include "base/versions.hpp"

namespace pdftx::typeset {

LibraryVersions library_versions();

}  // namespace pdftx::typeset
