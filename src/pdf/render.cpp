#include "pdf/render.hpp"

#include <cstring>
#include <numbers>

#include <poppler-image.h>
#include <poppler-page-renderer.h>
#include <poppler-page.h>

#include "base/error.hpp"
#include "pdf/library.hpp"
#include "pdf/painter.hpp"

namespace pdftx::pdf {
namespace {

/// An A3 page at 300 dpi. Larger pages are drawn more coarsely.
constexpr double most_pixels = 18'000'000;

Matrix from_display(const Rect& box, int rotation) {
    const Matrix turned = Matrix::scaling(1, -1) * Matrix::rotation(rotation * std::numbers::pi / 180);
    const Rect shown = turned.inverse().apply(box);
    return Matrix::translation(shown.x0, shown.y0) * turned;
}

}  // namespace

Raster render_page(const Library& library, QPDF& file, const Object& page, const PageContent& content, double dpi,
                   int rotation) {
    const Rect& box = content.page.box;
    Resources resources(content.streams.front().resources);
    resources.keep_only_objects(content.streams.front().called);
    const Object bare = file.makeIndirectObject(Object::newDictionary({{"/MediaBox", to_object(box)},
                                                                       {"/Rotate", Object::newInteger(rotation)},
                                                                       {"/Resources", resources.dictionary()},
                                                                       {"/Contents", entry(page, "/Contents")}}));
    const File copy = new_file(library);
    copy->emptyPDF();
    Object copied = copy->copyForeignObject(bare);
    copied.replaceKey("/Type", Object::newName("/Page"));
    copy->addPage(copied, false);
    const auto document = open_in_poppler(*copy);
    const std::unique_ptr<poppler::page> shown(document->create_page(0));

    const double scale = std::min(dpi / points_per_inch, std::sqrt(most_pixels / box.area()));
    poppler::page_renderer renderer;
    renderer.set_image_format(poppler::image::format_rgb24);
    renderer.set_render_hints(poppler::page_renderer::antialiasing | poppler::page_renderer::text_antialiasing);
    const poppler::image image = renderer.render_page(shown.get(), scale * points_per_inch, scale * points_per_inch);
    if (!image.is_valid()) {
        throw FileError("damaged: a scanned page cannot be drawn");
    }
    Raster raster{image.width(), image.height(), {}, scale, from_display(box, rotation)};
    raster.pixels.resize(static_cast<std::size_t>(raster.width) * raster.height);
    for (std::ptrdiff_t row = 0; row < raster.height; ++row) {
        std::memcpy(&raster.pixels[row * raster.width], image.const_data() + row * image.bytes_per_row(),
                    raster.width * sizeof(Rgb));
    }
    return raster;
}

}  // namespace pdftx::pdf
