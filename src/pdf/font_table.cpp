#include "pdf/font_table.hpp"

#include "pdf/font_probe.hpp"
#include "pdf/font_shapes.hpp"
#include "pdf/font_traits.hpp"
#include "pdf/limits.hpp"
#include "pdf/usable_text.hpp"

namespace pdftx::pdf {
namespace {

CodeSpace code_space_of(const Object& font) {
    if (name_of(entry(font, "/Subtype")) != "/Type0") {
        return {};
    }
    Object encoding = entry(font, "/Encoding");
    return encoding.isName() ? CodeSpace::predefined(encoding.getName().substr(1))
                             : CodeSpace::embedded(data_of(encoding));
}

}  // namespace

const Character& FontEntry::look_up(Code code) {
    const auto [found, is_new] = characters.try_emplace(key(code));
    if (is_new) {
        unknown.push_back(code);
    }
    return found->second;
}

FontEntry& FontTable::find(Object font) {
    const auto next = static_cast<FontId>(entries_.size());
    const FontId id = font.isIndirect() ? indirect_.try_emplace(font.getObjGen(), next).first->second
                                        : direct_.try_emplace(font.unparse(), next).first->second;
    if (id == next) {
        FontEntry& added = entries_.emplace_back();
        added.object = font.isIndirect() ? font : file_.makeIndirectObject(copy_of(font));
        added.codes = code_space_of(font);
        added.font = declared_traits(font);
        added.has_false_text = is_dingbats(added.font);
        added.font.id = id;
        added.font.vertical = added.codes.vertical();
    }
    return entries_[id];
}

void FontTable::learn(const Library& library) {
    std::vector<FontEntry*> wanting;
    std::size_t characters = 0;
    for (FontEntry& font : entries_) {
        characters += font.characters.size();
        if (!font.unknown.empty()) {
            wanting.push_back(&font);
        }
    }
    limits::characters.check(characters);
    probe(library, wanting);
    for (FontEntry* font : wanting) {
        keep_usable_text(*font);
        add_measured_traits(*font);
        font->unknown.clear();
    }
    look_at_shapes(library, wanting);
    for (FontEntry* font : wanting) {
        forget_false_text(*font);
    }
}

}  // namespace pdftx::pdf
