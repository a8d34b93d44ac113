#include "pdf/page_attributes.hpp"

#include <qpdf/QPDFPageLabelDocumentHelper.hh>
#include <qpdf/QPDFPageObjectHelper.hh>

#include "pdf/limits.hpp"

namespace pdftx::pdf {

std::string page_data(const Object& page) {
    Object contents = entry(page, "/Contents");
    std::string data;
    for (const Object& stream : contents.isArray() ? items(contents) : std::vector{contents}) {
        data += data_of(stream);
        data += '\n';
        limits::stream_size.check(data.size());
    }
    return data;
}

Rect visible_box(const Object& page) {
    QPDFPageObjectHelper helper(page);
    constexpr Rect letter{0, 0, 612, 792};  // What viewers assume.
    Rect media = rect_of(helper.getAttribute("/MediaBox", false));
    media = media.area() > 0 ? media : letter;
    const Rect cropped = rect_of(helper.getAttribute("/CropBox", false)).clipped(media);
    return cropped.area() > 0 ? cropped : media;
}

int quarter_turns(const Object& page) {
    const auto quarters = std::llround(number_of(QPDFPageObjectHelper(page).getAttribute("/Rotate", false)) / 90);
    return static_cast<int>((quarters % 4 + 4) % 4);
}

Object label_of_page(QPDFPageLabelDocumentHelper& labels, long long index) {
    Object label = labels.getLabelForPage(index);
    return label.isNull()
               ? Object::newDictionary({{"/S", Object::newName("/D")}, {"/St", Object::newInteger(index + 1)}})
               : label;
}

}  // namespace pdftx::pdf
