#include "pdf/claims.hpp"

#include <set>

#include "base/error.hpp"

namespace pdftx::pdf {
namespace {

void remove(Object dictionary, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (dictionary.isDictionary()) {
            dictionary.removeKey(key);
        }
    }
}

/// Every field and widget: a careless producer lists one only in the form, or only on its page.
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

/// A packet that cannot be decoded claims nothing, and is no reason to lose the translation.
std::string xmp_packet(const Object& catalog) {
    try {
        return data_of(entry(catalog, "/Metadata"));
    } catch (const FileError&) {
        return {};
    }
}

std::vector<std::string> standards_claimed(QPDF& file) {
    const std::string packet = xmp_packet(file.getRoot());
    const auto mentions = [&packet](std::string_view property) { return packet.find(property) != std::string::npos; };
    std::vector<std::string> standards;
    if (mentions("pdfaid:part")) {
        standards.emplace_back("PDF/A");
    }
    if (mentions("pdfuaid:part")) {
        standards.emplace_back("PDF/UA");
    }
    if (mentions(":GTS_PDFXVersion") || !entry(entry(file.getTrailer(), "/Info"), "/GTS_PDFXVersion").isNull()) {
        standards.emplace_back("PDF/X");
    }
    return standards;
}

}  // namespace

Withdrawn update_claims(QPDF& file, const Edition& edition) {
    file.getRoot().replaceKey("/Lang", Object::newString(edition.language));
    const Object catalog = file.getRoot();
    const Object form = entry(catalog, "/AcroForm");
    const Withdrawn withdrawn{.signature = remove_signatures(file), .standards = standards_claimed(file)};
    remove(catalog, {"/Metadata", "/Perms", "/DSS", "/NeedsRendering", "/PieceInfo"});
    remove(form, {"/SigFlags", "/XFA"});
    remove(entry(file.getTrailer(), "/Info"), {"/GTS_PDFXVersion", "/GTS_PDFXConformance"});
    return withdrawn;
}

}  // namespace pdftx::pdf
