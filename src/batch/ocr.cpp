#include "batch/ocr.hpp"

#include "base/error.hpp"
#include "base/sha256.hpp"

namespace pdftx::batch {
namespace {

constexpr std::string_view key_version = "ocr 1";

}  // namespace

/// The key is of the pixels, so a page is read once even if its file is revised.
std::string Ocr::recognise(const pdf::Raster& raster, const std::string& pack, const std::stop_token& stop) {
    const std::string_view pixels(reinterpret_cast<const char*>(raster.pixels.data()),
                                  raster.pixels.size() * sizeof(pdf::Rgb));
    const std::string key =
        sha256_of_fields({key_version, tesseract_.version(), pack, std::to_string(raster.width), sha256(pixels)});
    if (std::optional<std::string> known = cache_.find(key)) {
        return std::move(*known);
    }
    std::string words = scan::Tesseract::recognise(raster, pack, stop);
    cache_.store(key, words);
    return words;
}

scan::Recogniser Ocr::recogniser(const std::optional<text::Language>& language, const std::stop_token& stop) {
    const auto known = std::make_shared<std::optional<text::Language>>(language);
    return [this, known, stop](const pdf::Raster& raster) {
        if (stop.stop_requested()) {
            throw Stopped();
        }
        if (!*known) {
            std::string words = recognise(raster, tesseract_.first_pack(), stop);
            const text::Segment sample{{{scan::text_of_tsv(words)}}};
            if (*known = text::detect_language({&sample, 1}); !*known) {
                return words;
            }
        }
        return recognise(raster, tesseract_.pack_for((*known)->tag()), stop);
    };
}

}  // namespace pdftx::batch
