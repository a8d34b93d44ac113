#include "pdf/fields.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "pdf/strings.hpp"

namespace pdftx::pdf {

std::vector<Object> find_fields(QPDF& file) {
    std::vector<Object> pending = items(entry(entry(file.getRoot(), "/AcroForm"), "/Fields"));
    for (const Object& page : file.getAllPages()) {
        std::ranges::copy_if(items(entry(page, "/Annots")), std::back_inserter(pending), [](const Object& annotation) {
            return name_of(entry(annotation, "/Subtype")) == "/Widget";
        });
    }
    std::vector<Object> fields;
    std::set<QPDFObjGen> seen;
    while (!pending.empty()) {
        Object field = pending.back();
        pending.pop_back();
        if (field.isDictionary() && (!field.isIndirect() || seen.insert(field.getObjGen()).second)) {
            fields.push_back(field);
            pending.push_back(entry(field, "/Parent"));
            std::ranges::copy(items(entry(field, "/Kids")), std::back_inserter(pending));
        }
    }
    return fields;
}

Object holder_of(Object widget, const std::string& key) {
    constexpr int deepest = 32;
    for (int depth = 0; depth < deepest && widget.isDictionary(); ++depth, widget = entry(widget, "/Parent")) {
        if (!entry(widget, key).isNull()) {
            return widget;
        }
    }
    return Object::newNull();
}

FieldKind kind_of_field(const Object& widget) {
    const std::string type = name_of(inherited(widget, "/FT"));
    const long long flags = std::llround(number_of(inherited(widget, "/Ff")));
    if (type == "/Ch") {
        return (flags & ff_ch_combo) != 0 ? FieldKind::combo_box : FieldKind::list_box;
    }
    return type == "/Btn" && (flags & ff_btn_pushbutton) != 0 ? FieldKind::push_button : FieldKind::other;
}

Object export_value(const Object& option) {
    const std::vector<Object> pair = items(option);
    return pair.empty() ? option : pair.front();
}

std::string shown_text(const Object& option) {
    const std::vector<Object> pair = items(option);
    return string_of(pair.empty() ? option : pair.back());
}

}  // namespace pdftx::pdf
