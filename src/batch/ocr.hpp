#pragma once

#include <stop_token>

#include "cache/recognitions.hpp"
#include "scan/recogniser.hpp"
#include "scan/tesseract.hpp"
#include "text/language.hpp"

namespace pdftx::batch {

/// Tesseract behind a cache. Thread-safe; it must outlive its recognisers.
class Ocr {
public:
    explicit Ocr(cache::Database& database) : cache_(database) {}

    /// For the pages of one file. Without a language, the first page that shows one decides.
    scan::Recogniser recogniser(const std::optional<text::Language>& language, const std::stop_token& stop);

private:
    std::string recognise(const pdf::Raster& raster, const std::string& pack, const std::stop_token& stop);

    cache::Recognitions cache_;
    scan::Tesseract tesseract_;
};

}  // namespace pdftx::batch
