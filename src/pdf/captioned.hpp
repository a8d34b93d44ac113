#pragma once

#include <functional>

#include "pdf/caption.hpp"
#include "pdf/fields.hpp"
#include "pdf/page_edit.hpp"

namespace pdftx::pdf {

struct Tables;

/// A free-text note, push button or choice: an annotation whose appearance shows text that we may change.
class Captioned {
public:
    using Draw = std::function<void(const Caption&, Drawing&)>;

    static bool suits(const Object& annotation);

    /// Before its text changes.
    Captioned(const Object& annotation, int page);

    /// Does nothing if its text is as it was.
    void redraw(QPDF& file, Tables& tables, const Draw& draw) const;

private:
    /// One, or one for each row of a list.
    [[nodiscard]] std::vector<std::string> shown() const;
    [[nodiscard]] Object new_appearance(QPDF& file, Tables& tables, const Object& old, const Draw& draw) const;

    Object annotation_;
    int page_;
    FieldKind kind_;             ///< `other` for a note.
    std::vector<int> selected_;  ///< Rising.
    std::vector<std::string> source_;
};

}  // namespace pdftx::pdf
