#include "pdf/shared_artwork.hpp"

#include "base/error.hpp"
#include "base/sha256.hpp"
#include "pdf/page_attributes.hpp"
#include "pdf/painter.hpp"

namespace pdftx::pdf {
namespace {

using Forms = std::map<QPDFObjGen, Object>;

Forms forms_listed_by(const Object& page) {
    Forms forms;
    std::vector<Object> pending{page};
    while (!pending.empty()) {
        Object listed = copy_of(entry(entry(pending.back(), "/Resources"), "/XObject"));
        pending.pop_back();
        for (auto& [name, object] : listed.getDictAsMap()) {
            if (object.isFormXObject() && forms.emplace(object.getObjGen(), object).second) {
                pending.push_back(object);
            }
        }
    }
    return forms;
}

/// A form that is listed but never drawn may be damaged, and do no harm.
std::string data_if_readable(const Object& form) {
    try {
        return data_of(form);
    } catch (const FileError&) {
        return {};
    }
}

}  // namespace

void SharedArtwork::share(const Object& original, const Object& edited) {
    if (entry(original, "/Contents").unparse() == entry(edited, "/Contents").unparse()) {
        return;
    }
    const Forms before = forms_listed_by(original);
    const Forms after = forms_listed_by(edited);
    for (const auto& [own, other] : {std::pair{&before, &after}, {&after, &before}}) {
        for (const auto& [identity, form] : *own) {
            // A form without resources uses those of whichever page draws it.
            if (!other->contains(identity) && entry(form, "/Resources").isDictionary() &&
                done_.insert(identity).second) {
                move_artwork_out_of(form);
            }
        }
    }
    move_artwork_out_of(original);
    move_artwork_out_of(edited);
}

void SharedArtwork::move_artwork_out_of(Object owner) {
    const std::string data = owner.isStream() ? data_if_readable(owner) : page_data(owner);
    if (data.empty()) {
        return;
    }
    const Object old_resources = entry(owner, "/Resources");
    Resources resources(old_resources);
    std::string rest;
    std::size_t copied = 0;
    for (const Artwork& artwork : find_artwork(data)) {
        rest.append(data, copied, artwork.begin - copied) += '\n';
        rest += resources.add("/XObject", form_for(artwork, old_resources)) + " Do\n" + artwork.aftermath;
        copied = artwork.end;
    }
    rest.append(data, copied);
    if (owner.isStream()) {
        replace_data(owner, rest, Packing::tight);
        owner.getDict().replaceKey("/Resources", resources.dictionary());
    } else {
        owner.replaceKey("/Contents", new_stream(file_, rest, Packing::tight));
        owner.replaceKey("/Resources", resources.dictionary());
    }
}

Object SharedArtwork::form_for(const Artwork& artwork, const Object& resources) {
    std::set<std::string> names = artwork.names;
    names.insert({"/DefaultGray", "/DefaultRGB", "/DefaultCMYK"});
    Object used = Object::newDictionary();
    for (const char* category : {"/ExtGState", "/ColorSpace"}) {
        std::map<std::string, Object> listed;
        for (const std::string& name : names) {
            if (Object resource = entry(entry(resources, category), name); !resource.isNull()) {
                listed.emplace(name, resource);
            }
        }
        if (!listed.empty()) {
            used.replaceKey(category, Object::newDictionary(listed));
        }
    }
    const auto [known, is_new] = forms_.try_emplace(sha256_of_fields({artwork.operations, used.unparse()}));
    Object& form = known->second;
    if (is_new) {
        form = new_stream(file_, artwork.operations, Packing::tight);
        form.getDict().replaceKey("/Subtype", Object::newName("/Form"));
        form.getDict().replaceKey("/BBox", to_object(artwork.bounds));
        form.getDict().replaceKey("/Resources", used);
        done_.insert(form.getObjGen());
    }
    return form;
}

}  // namespace pdftx::pdf
