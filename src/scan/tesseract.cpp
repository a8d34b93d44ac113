#include "scan/tesseract.hpp"

#include <csignal>
#include <sstream>
#include <system_error>

#include <fmt/format.h>

#include "base/child_process.hpp"
#include "base/error.hpp"
#include "base/text_file.hpp"
#include "scan/language_packs.hpp"

namespace pdftx::scan {
namespace {

constexpr int killed = 128 + SIGKILL;

std::string run(std::vector<std::string> arguments, std::string_view input = {}, const std::stop_token& stop = {}) {
    arguments.insert(arguments.begin(), "tesseract");
    try {
        ProcessResult result = ChildProcess({std::move(arguments), {"OMP_THREAD_LIMIT=1"}}).finish(input, stop);
        if (result.exit_code == killed) {
            throw FileError("Tesseract was killed, perhaps because the machine ran out of memory");
        }
        if (result.exit_code != 0) {
            throw FileError(fmt::format("Tesseract failed with code {}: {}", result.exit_code, trim(result.errors)));
        }
        return std::move(result.output);
    } catch (const std::system_error&) {
        throw FileError("--ocr needs Tesseract; install tesseract-ocr");
    }
}

std::string as_grey_map(const pdf::Raster& raster) {
    std::string image = fmt::format("P5 {} {} 255\n", raster.width, raster.height);
    image.reserve(image.size() + raster.pixels.size());
    for (const pdf::Rgb& pixel : raster.pixels) {
        image += static_cast<char>(pixel.grey());
    }
    return image;
}

}  // namespace

const Tesseract::Installation& Tesseract::installation() {
    const std::scoped_lock lock(mutex_);
    if (!installation_) {
        const std::string about = run({"--version"});
        Installation found{about.substr(0, about.find('\n'))};
        std::istringstream lines(run({"--list-langs"}));
        for (std::string line; std::getline(lines, line);) {
            // The others are the heading, and the data that tells which way up a page is.
            if (line.find(' ') == std::string::npos && line != "osd") {
                found.packs.insert(line);
            }
        }
        installation_ = std::move(found);
    }
    return *installation_;
}

std::string Tesseract::pack_for(const std::string& language) {
    std::string pack = pack_name(language);
    if (!installation().packs.contains(pack)) {
        const std::optional<std::string> package = package_with(pack);
        throw FileError(
            fmt::format("Tesseract cannot read its language ({}); {}", language,
                        package ? "install " + *package
                                : "Debian has no pack for it, so put " + pack +
                                      ".traineddata in its tessdata folder, or correct the language with --from"));
    }
    return pack;
}

std::string Tesseract::first_pack() {
    const std::set<std::string>& packs = installation().packs;
    return packs.empty() || packs.contains("eng") ? pack_for("en") : *packs.begin();
}

std::string Tesseract::version() {
    return installation().version;
}

std::string Tesseract::recognise(const pdf::Raster& raster, const std::string& pack, const std::stop_token& stop) {
    const std::string dpi = std::to_string(std::lround(raster.pixels_per_point * pdf::points_per_inch));
    return run({"stdin", "stdout", "-l", pack, "--dpi", dpi, "-c", "tessedit_create_tsv=1"}, as_grey_map(raster), stop);
}

}  // namespace pdftx::scan
