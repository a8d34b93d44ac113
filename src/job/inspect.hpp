#pragma once

#include "job/work.hpp"

namespace pdftx::job {

/// Prints a line of JSON for each segment of the file, or draws them on a copy. Throws FileError.
void inspect(const std::filesystem::path& source, const Work& work,
             const std::function<void(const std::string&)>& print);

}  // namespace pdftx::job
