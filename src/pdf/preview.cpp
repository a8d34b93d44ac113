#include "pdf/preview.hpp"

#include <fstream>
#include <numbers>
#include <sstream>

#include <poppler-document.h>
#include <poppler-image.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>
#include <sys/mman.h>

#include "base/descriptor.hpp"

namespace pdftx::pdf {
namespace {

/// In pixels: enough to read a footnote.
constexpr double longer_side = 1150;

/// Poppler saves only to a path.
std::string as_jpeg(const poppler::image& image) {
    const Descriptor file(::memfd_create("picture", MFD_CLOEXEC));
    const std::string path = "/proc/self/fd/" + std::to_string(file.get());
    std::ostringstream bytes;
    if (image.save(path, "jpeg")) {
        bytes << std::ifstream(path, std::ios::binary).rdbuf();
    }
    return std::move(bytes).str();
}

int quarter_turns_of(const poppler::page& page) {
    using enum poppler::page::orientation_enum;
    const auto orientation = page.orientation();
    return orientation == landscape ? 1 : orientation == upside_down ? 2 : orientation == seascape ? 3 : 0;
}

}  // namespace

Preview::Preview(const std::filesystem::path& file) : document_(poppler::document::load_from_file(file)) {}

bool Preview::is_open() const {
    return document_ && !document_->is_locked();
}

std::optional<Preview::Picture> Preview::picture_of(int index) const {
    const std::unique_ptr<poppler::page> page(is_open() ? document_->create_page(index) : nullptr);
    const poppler::rectf box = page ? page->page_rect() : poppler::rectf();
    if (box.is_empty()) {
        return std::nullopt;
    }
    poppler::page_renderer renderer;
    renderer.set_image_format(poppler::image::format_rgb24);
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    const double dpi = points_per_inch * longer_side / std::max(box.width(), box.height());
    const Matrix turned = Matrix::scaling(1, -1) * Matrix::rotation(quarter_turns_of(*page) * std::numbers::pi / 2);
    const Rect shown = turned.apply(Rect{box.left(), box.top(), box.right(), box.bottom()});
    Picture picture{
        as_jpeg(renderer.render_page(page.get(), dpi, dpi)),
        turned * Matrix::translation(-shown.x0, -shown.y0) * Matrix::scaling(1 / shown.width(), 1 / shown.height())};
    return picture.jpeg.empty() ? std::nullopt : std::optional(std::move(picture));
}

}  // namespace pdftx::pdf
