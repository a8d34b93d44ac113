#pragma once

#include "pdftx/base/versions.hpp"

namespace pdftx::net {

LibraryVersions library_versions();

}  // namespace pdftx::net
