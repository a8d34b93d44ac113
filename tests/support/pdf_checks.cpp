#include "pdf_checks.hpp"

#include <algorithm>
#include <sstream>

#include "base/child_process.hpp"

namespace pdftx::test {
namespace {

constexpr unsigned char lightest_ink = 200;

std::string output_of(const std::vector<std::string>& arguments) {
    const ProcessResult result = run_process({arguments});
    if (result.exit_code != 0 || result.errors.find("rror") != std::string::npos) {
        throw std::runtime_error(arguments.front() + ": " + result.errors);
    }
    return result.output;
}

Picture parse_pgm(const std::string& bytes) {
    Picture picture;
    std::istringstream header(bytes);
    std::string line;
    std::getline(header, line);
    if (line != "P5") {
        throw std::runtime_error("a viewer wrote this before its picture: " + line);
    }
    while (header.peek() == '#') {
        std::getline(header, line);
    }
    header >> picture.width >> picture.height;
    picture.pixels = bytes.substr(bytes.size() - static_cast<std::size_t>(picture.width) * picture.height);
    return picture;
}

}  // namespace

std::string text_of(const std::filesystem::path& pdf) {
    std::istringstream words(output_of({"pdftotext", "-enc", "UTF-8", pdf, "-"}));
    std::string text;
    for (std::string word; words >> word;) {
        text += (text.empty() ? "" : " ") + word;
    }
    return text;
}

bool is_sound(const std::filesystem::path& pdf) {
    return run_process({{"qpdf", "--check", pdf}}).exit_code == 0;
}

Picture Picture::crop(const Area& area) const {
    Picture part{.width = area.right - area.left, .height = area.bottom - area.top};
    for (int row = area.top; row < area.bottom; ++row) {
        part.pixels += pixels.substr(row * width + area.left, part.width);
    }
    return part;
}

int Picture::ink() const {
    return static_cast<int>(std::ranges::count_if(pixels, [](unsigned char grey) { return grey <= lightest_ink; }));
}

Picture render(const std::filesystem::path& pdf, int page, Viewer viewer) {
    const std::string number = std::to_string(page);
    if (viewer == Viewer::ghostscript) {
        return parse_pgm(
            output_of({"gs", "-sstdout=%stderr", "-dPDFSTOPONERROR", "-dPDFSTOPONWARNING", "-sDEVICE=pgmraw", "-r72",
                       "-dTextAlphaBits=4", "-dUseCropBox", "-sPageList=" + number, "-o", "-", pdf}));
    }
    return parse_pgm(viewer == Viewer::poppler
                         ? output_of({"pdftoppm", "-gray", "-r", "72", "-f", number, "-l", number, pdf})
                         : output_of({"mutool", "draw", "-q", "-F", "pgm", "-r", "72", "-o", "-", pdf, number}));
}

}  // namespace pdftx::test
