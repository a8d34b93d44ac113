#include "claims.hpp"

#include <set>

namespace pdftx::pdf {
namespace {

void remove(Object dictionary, std::initializer_list<const char*> keys) {
    for (const char* key : keys) {
        if (dictionary.isDictionary()) {
            dictionary.removeKey(key);
        }
    }
}

/// The fields stay, unsigned.
bool remove_signatures(const Object& form) {
    bool found = false;
    std::set<QPDFObjGen> seen;
    for (std::vector<Object> pending = items(entry(form, "/Fields")); !pending.empty();) {
        Object field = pending.back();
        pending.pop_back();
        if (field.isIndirect() && !seen.insert(field.getObjGen()).second) {
            continue;
        }
        if (!entry(entry(field, "/V"), "/ByteRange").isNull()) {
            remove(field, {"/V", "/Lock"});
            found = true;
        }
        std::ranges::copy(items(entry(field, "/Kids")), std::back_inserter(pending));
    }
    return found;
}

}  // namespace

Withdrawn withdraw_claims(QPDF& file) {
    const Object catalog = file.getRoot();
    const Object form = entry(catalog, "/AcroForm");
    const Withdrawn withdrawn{.tags = !entry(catalog, "/StructTreeRoot").isNull(),
                              .signature = remove_signatures(form)};
    remove(catalog, {"/StructTreeRoot", "/MarkInfo", "/Metadata", "/Perms", "/DSS", "/NeedsRendering", "/PieceInfo"});
    remove(form, {"/SigFlags", "/XFA"});
    remove(entry(file.getTrailer(), "/Info"), {"/GTS_PDFXVersion", "/GTS_PDFXConformance"});
    if (withdrawn.tags) {
        for (const Object& page : file.getAllPages()) {
            remove(page, {"/StructParents", "/Tabs"});
            for (const Object& annotation : items(entry(page, "/Annots"))) {
                remove(annotation, {"/StructParent"});
            }
        }
    }
    return withdrawn;
}

}  // namespace pdftx::pdf
