// Results as other programs see them. Each function throws if its program fails or complains.
#pragma once

#include <filesystem>
#include <string>

namespace pdftx::test {

/// By pdftotext, with each run of white space as one space.
std::string text_of(const std::filesystem::path& pdf);

/// By qpdf --check.
bool is_sound(const std::filesystem::path& pdf);

/// In points from the top left of the page.
struct Area {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
};

/// A page in grey, one pixel a point.
struct Picture {
    int width = 0;
    int height = 0;
    std::string pixels;

    [[nodiscard]] Picture crop(const Area& area) const;

    /// The pixels that are clearly darker than paper.
    [[nodiscard]] int ink() const;

    bool operator==(const Picture&) const = default;
};

/// Viewers disagree on embedded fonts: a page can be fine in one and blank in another.
enum class Viewer { poppler, mupdf, ghostscript };

Picture render(const std::filesystem::path& pdf, int page = 1, Viewer viewer = Viewer::poppler);

}  // namespace pdftx::test
