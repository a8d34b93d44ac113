// Reading an interactive form.
#pragma once

#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// Every field and widget: a careless producer lists one only in the form, or only on its page.
std::vector<Object> find_fields(QPDF& file);

/// The widget itself, or the nearest field above it, that has `key`. Null if none has.
Object holder_of(Object widget, const std::string& key);

inline Object inherited(const Object& widget, const std::string& key) {
    return entry(holder_of(widget, key), key);
}

enum class FieldKind { push_button, combo_box, list_box, other };

FieldKind kind_of_field(const Object& widget);

/// An item of a choice is one text, or its export value and the text that is shown.
Object export_value(const Object& option);
std::string shown_text(const Object& option);

}  // namespace pdftx::pdf
