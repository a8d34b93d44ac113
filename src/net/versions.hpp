#pragma once

#include "base/versions.hpp"

namespace pdftx::net {

LibraryVersions library_versions();

}  // namespace pdftx::net
