#include "pdf/annotations.hpp"

#include <array>
#include <map>

#include <qpdf/QPDFFormFieldObjectHelper.hh>

#include "pdf/fields.hpp"

namespace pdftx::pdf {
namespace {

/// Holds the source's value of each changed entry, in an array since a dictionary cannot hold a null.
constexpr const char* source_entries = "/PdftxSource";

/// Of a dictionary that is both a field and its widget, the entries that are the field's alone.
constexpr std::array field_keys = {"/Parent", "/FT", "/T",      "/TU",   "/TM", "/Ff", "/V", "/DV",
                                   "/Opt",    "/TI", "/MaxLen", "/Lock", "/SV", "/RV", "/I", "/DS"};

/// Buttons of one value turn on together. qpdf 11 has the wrong bit for it.
constexpr int radios_in_unison = 1 << 25;

std::vector<Object> annotations_in(QPDF& file, const Object& list) {
    std::vector<Object> annotations;
    for (Object annotation : items(list)) {
        if (annotation.isDictionary()) {
            annotations.push_back(annotation.isIndirect() ? annotation : file.makeIndirectObject(copy_of(annotation)));
        }
    }
    return annotations;
}

/// Leaves the field in its object, to which the form refers, and returns its widget as a child.
Object split_off_widget(QPDF& file, Object field) {
    Object widget = file.makeIndirectObject(copy_of(field));
    for (const std::string& key : field.getKeys()) {
        if (std::ranges::find(field_keys, key) != field_keys.end()) {
            widget.removeKey(key);
        } else if (key != "/DA" && key != "/Q" && key != "/AA") {
            field.removeKey(key);
        }
    }
    widget.replaceKey("/Parent", field);
    field.replaceKey("/Kids", Object::newArray(std::vector{widget}));
    return widget;
}

void append(Object owner, const std::string& key, const Object& item) {
    std::vector<Object> list = items(entry(owner, key));
    list.push_back(item);
    owner.replaceKey(key, Object::newArray(list));
}

void add_to_field(const Object& widget, const Object& twin) {
    Object field = entry(widget, "/Parent");
    QPDFFormFieldObjectHelper helper(field);
    if (helper.getFieldType() == "/Btn") {
        // Buttons list their values in the order of their widgets.
        const std::vector<Object> kids = items(entry(field, "/Kids"));
        const std::vector<Object> values = items(entry(field, "/Opt"));
        const auto own = std::ranges::find(kids, widget.getObjGen(), &Object::getObjGen);
        if (own != kids.end() && values.size() == kids.size()) {
            append(field, "/Opt", values[own - kids.begin()]);
        }
    }
    if (helper.isRadioButton()) {
        field.replaceKey("/Ff", Object::newInteger(helper.getFlags() | radios_in_unison));
    }
    append(field, "/Kids", twin);
}

bool is_widget(const Object& annotation) {
    return name_of(entry(annotation, "/Subtype")) == "/Widget";
}

/// A signature may show in one place only.
bool is_signature(const Object& annotation) {
    return is_widget(annotation) && QPDFFormFieldObjectHelper(annotation).getFieldType() == "/Sig";
}

void restore_source_entries(Object annotation) {
    for (const auto& [key, value] : copy_of(entry(annotation, source_entries)).getDictAsMap()) {
        for (const Object& old : items(value)) {
            annotation.replaceKey(key, old);
        }
    }
    annotation.removeKey(source_entries);
}

}  // namespace

void change_entry(Object annotation, const std::string& key, const Object& value) {
    if (Object kept = copy_of(entry(annotation, source_entries)); !kept.hasKey(key)) {
        kept.replaceKey(key, Object::newArray(std::vector{entry(annotation, key)}));
        annotation.replaceKey(source_entries, kept);
    }
    annotation.replaceKey(key, value);
}

void forget_source_entries(QPDF& file) {
    std::vector<Object> annotations = find_fields(file);
    for (const Object& page : file.getAllPages()) {
        std::ranges::copy(items(entry(page, "/Annots")), std::back_inserter(annotations));
    }
    for (Object& annotation : annotations) {
        if (annotation.isDictionary()) {
            annotation.removeKey(source_entries);
        }
    }
}

Annotation read_annotation(const Object& annotation) {
    const std::string kind = name_of(entry(annotation, "/Subtype"));
    Annotation read{rect_of(entry(annotation, "/Rect")), kind == "/Link", kind == "/Widget"};
    if (kind == "/Highlight" || kind == "/Underline" || kind == "/StrikeOut" || kind == "/Squiggly") {
        const std::vector<Object> corners = items(entry(annotation, "/QuadPoints"));
        for (std::size_t at = 0; at + 1 < corners.size(); at += 2) {
            Rect& box = at % 8 == 0 ? read.marked.emplace_back() : read.marked.back();
            box.add(Point{number_of(corners[at]), number_of(corners[at + 1])});
        }
    }
    return read;
}

TwinAnnotations separate_annotations(QPDF& file, const Object& before, const Object& after) {
    TwinAnnotations twins;
    std::map<QPDFObjGen, Object> copies;
    std::map<QPDFObjGen, Object> widgets;
    for (Object annotation : annotations_in(file, before)) {
        const QPDFObjGen identity = annotation.getObjGen();
        if (is_signature(annotation) || copies.contains(identity)) {
            continue;
        }
        if (is_widget(annotation) && (annotation.hasKey("/T") || !entry(annotation, "/Parent").isDictionary())) {
            annotation = widgets[identity] = split_off_widget(file, annotation);
        }
        Object copy = copies[identity] = file.makeIndirectObject(copy_of(annotation));
        copy.removeKey("/NM");
        restore_source_entries(copy);
        if (is_widget(annotation)) {
            add_to_field(annotation, copy);
        }
        twins.original.push_back(copy);
    }
    for (Object& copy : twins.original) {
        for (const char* key : {"/Popup", "/Parent", "/IRT"}) {
            if (const auto twin = copies.find(entry(copy, key).getObjGen()); twin != copies.end() && !is_widget(copy)) {
                copy.replaceKey(key, twin->second);
            }
        }
    }
    for (const Object& annotation : annotations_in(file, after)) {
        const auto widget = widgets.find(annotation.getObjGen());
        twins.translated.push_back(widget == widgets.end() ? annotation : widget->second);
    }
    return twins;
}

Object shifted(const Object& coordinates, Point shift) {
    std::vector<Object> moved = items(coordinates);
    for (std::size_t index = 0; index < moved.size(); ++index) {
        Object& item = moved[index];
        item = item.isArray() ? shifted(item, shift)
                              : Object::newReal(number_of(item) + (index % 2 == 0 ? shift.x : shift.y), 3);
    }
    return Object::newArray(moved);
}

void shift_annotation(Object annotation, Point shift, const Rect& visible) {
    if (!rect_of(entry(annotation, "/Rect")).touches(visible) && name_of(entry(annotation, "/Subtype")) != "/Popup") {
        annotation.replaceKey("/F", Object::newInteger(std::llround(number_of(entry(annotation, "/F"))) | an_hidden));
    }
    for (const char* key : {"/Rect", "/QuadPoints", "/Vertices", "/InkList", "/Path", "/L", "/CL"}) {
        if (Object coordinates = entry(annotation, key); coordinates.isArray()) {
            annotation.replaceKey(key, shifted(coordinates, shift));
        }
    }
}

}  // namespace pdftx::pdf
