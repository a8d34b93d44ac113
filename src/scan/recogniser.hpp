#pragma once

#include <functional>
#include <string>

#include "pdf/raster.hpp"

namespace pdftx::scan {

/// Reads a picture of a page, and answers in Tesseract's TSV.
using Recogniser = std::function<std::string(const pdf::Raster&)>;

}  // namespace pdftx::scan
