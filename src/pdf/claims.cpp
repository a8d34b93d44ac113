#include "pdf/claims.hpp"

#include <algorithm>

#include "pdf/annotations.hpp"
#include "pdf/conformance.hpp"
#include "pdf/fields.hpp"
#include "pdf/metadata.hpp"
#include "pdf/xmp.hpp"

namespace pdftx::pdf {
namespace {

void remove(Object dictionary, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (dictionary.isDictionary()) {
            dictionary.removeKey(key);
        }
    }
}

/// Ghostscript complains of a widget with no appearance, and of an empty stream.
void blank_out(QPDF& file, Object widget) {
    if (name_of(entry(widget, "/Subtype")) == "/Widget") {
        Object blank = Object::newStream(&file, "q Q");
        blank.replaceDict(Object::parse("<< /Type /XObject /Subtype /Form /BBox [0 0 1 1] /Resources << >> >>"));
        widget.replaceKey("/AP", Object::newDictionary({{"/N", blank}}));
    }
}

/// The fields stay, unsigned and blank: their appearance would still say who signed.
bool remove_signatures(QPDF& file) {
    bool found = false;
    for (const Object& field : find_fields(file)) {
        if (!entry(entry(field, "/V"), "/ByteRange").isNull()) {
            remove(field, {"/V", "/Lock"});
            blank_out(file, field);
            for (const Object& widget : items(entry(field, "/Kids"))) {
                blank_out(file, widget);
            }
            found = true;
        }
    }
    return found;
}

bool has_attachments(QPDF& file) {
    const Object tree = entry(entry(file.getRoot(), "/Names"), "/EmbeddedFiles");
    const auto attaches = [](const Object& page) {
        return std::ranges::any_of(items(entry(page, "/Annots")), [](const Object& annotation) {
            return name_of(entry(annotation, "/Subtype")) == "/FileAttachment";
        });
    };
    return !items(entry(tree, "/Names")).empty() || !items(entry(tree, "/Kids")).empty() ||
           std::ranges::any_of(file.getAllPages(), attaches);
}

void update_packet(QPDF& file, const Edition& edition, Withdrawn& withdrawn) {
    Xmp xmp(read_packet(file));
    withdrawn.metadata = !xmp.was_read() && entry(file.getRoot(), "/Metadata").isStream();
    withdrawn.standards = withdraw_standards(file, edition, xmp);
    describe_edition(file, edition, xmp);
    write_packet(file, xmp);
}

}  // namespace

Withdrawn update_claims(QPDF& file, const Edition& edition) {
    file.getRoot().replaceKey("/Lang", Object::newString(edition.language));
    const Object catalog = file.getRoot();
    const Object form = entry(catalog, "/AcroForm");
    const Object permissions = entry(catalog, "/Perms");
    Withdrawn withdrawn{.signature = remove_signatures(file),
                        .usage_rights = !entry(permissions, "/UR3").isNull() || !entry(permissions, "/UR").isNull(),
                        .xfa = !entry(form, "/XFA").isNull(),
                        .tags = edition.lost_tags,
                        .has_attachments = has_attachments(file)};
    remove(catalog, {"/Perms", "/DSS", "/NeedsRendering", "/PieceInfo"});
    remove(form, {"/SigFlags", "/XFA"});
    forget_source_entries(file);
    update_packet(file, edition, withdrawn);
    return withdrawn;
}

}  // namespace pdftx::pdf
