// The OCR program, which is optional: nothing looks for it until a page needs it.
#pragma once

#include <mutex>
#include <optional>
#include <set>
#include <stop_token>
#include <string>

#include "pdf/raster.hpp"

namespace pdftx::scan {

/// Thread-safe. Members throw FileError, naming the package that is missing.
class Tesseract {
public:
    /// The language pack for a BCP 47 tag.
    std::string pack_for(const std::string& language);

    /// The pack to try on a page whose language is not known yet.
    std::string first_pack();

    std::string version();

    /// The page's words, as TSV. It uses one core. Throws Stopped.
    static std::string recognise(const pdf::Raster& raster, const std::string& pack, const std::stop_token& stop);

private:
    struct Installation {
        std::string version;
        std::set<std::string> packs;
    };
    const Installation& installation();

    std::mutex mutex_;
    std::optional<Installation> installation_;
};

/// The words alone, with spaces between them.
std::string text_of_tsv(std::string_view tsv);

}  // namespace pdftx::scan
