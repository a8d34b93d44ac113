#include "pdf/spread.hpp"

#include "pdf/annotations.hpp"
#include "pdf/page_attributes.hpp"
#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

Object as_form(QPDF& file, const Object& page, const Rect& visible) {
    Object contents = entry(page, "/Contents");
    Object form = contents.isStream() ? contents.copyStream() : new_stream(file, page_data(page), Packing::tight);
    Object resources = entry(page, "/Resources");
    form.getDict().replaceKey("/Subtype", Object::newName("/Form"));
    form.getDict().replaceKey("/BBox", to_object(visible));
    form.getDict().replaceKey("/Resources", resources.isDictionary() ? resources : Object::newDictionary());
    return form;
}

std::string draw(const std::string& form, Point shift) {
    std::string out = "q ";
    put_matrix(out, Matrix::translation(shift.x, shift.y));
    return out + "cm " + form + " Do Q\n";
}

bool is_unchanged(const Object& original, const Object& page) {
    return entry(original, "/Contents").unparse() == entry(page, "/Contents").unparse();
}

}  // namespace

Spread make_spread(QPDF& file, const Object& original, Object page) {
    const Rect visible = visible_box(page);
    const int quarters = quarter_turns(page);
    // The reader's right is +x, +y, -x or -y, as the page turns clockwise.
    const Point step = quarters % 2 == 0 ? Point{visible.width(), 0} : Point{0, visible.height()};
    const auto place = [&](bool is_far) {
        const Point corner = is_far ? step : Point{};
        return PagePlace{page,
                         {corner.x - visible.x0, corner.y - visible.y0},
                         quarters == 0 ? std::optional(corner.x) : std::nullopt};
    };
    Spread spread{place(quarters >= 2), place(quarters < 2), visible};

    const Object left = as_form(file, original, visible);
    const Object right = is_unchanged(original, page) ? left : as_form(file, page, visible);
    spread.original_form = left;
    spread.translated_form = right;
    const Object forms = Object::newDictionary({{"/Original", left}, {"/Translation", right}});
    page.replaceKey("/Resources", Object::newDictionary({{"/XObject", forms}}));
    page.replaceKey("/Contents", new_stream(file, draw("/Original", spread.original.shift) +
                                                      draw("/Translation", spread.translated.shift)));
    page.replaceKey("/MediaBox", to_object({0, 0, visible.width() + step.x, visible.height() + step.y}));
    for (const char* key : {"/CropBox", "/BleedBox", "/TrimBox", "/ArtBox", "/Thumb", "/PieceInfo", "/VP"}) {
        page.removeKey(key);
    }
    for (Object bead : items(entry(page, "/B"))) {
        if (bead.isDictionary()) {
            bead.replaceKey("/R", shifted(entry(bead, "/R"), spread.translated.shift));
        }
    }
    return spread;
}

}  // namespace pdftx::pdf
