// Annotations and form fields on a page that is shown twice.
#pragma once

#include "pdf/objects.hpp"
#include "pdf/page.hpp"

namespace pdftx::pdf {

Annotation read_annotation(const Object& annotation);

/// Sets an entry, or removes it if `value` is null. The annotation remembers the source's for its untranslated twin.
void change_entry(Object annotation, const std::string& key, const Object& value);

/// Before saving: drops what `change_entry` remembered.
void forget_source_entries(QPDF& file);

struct TwinAnnotations {
    std::vector<Object> original;
    std::vector<Object> translated;
};

/// Takes a page's lists from before and after its edit, and returns lists that share no annotation. A form field
/// remains one field with one value, shown in both.
TwinAnnotations separate_annotations(QPDF& file, const Object& before, const Object& after);

/// Hides it if it lies outside `visible`, since a wider page would bring it into view.
void shift_annotation(Object annotation, Point shift, const Rect& visible);

/// Numbers in turn x and y, or arrays of such.
Object shifted(const Object& coordinates, Point shift);

}  // namespace pdftx::pdf
