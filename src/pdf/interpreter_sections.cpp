// The interpreter's operators for marked content.
#include "base/unicode.hpp"
#include "pdf/interpreter.hpp"
#include "pdf/limits.hpp"

namespace pdftx::pdf {
namespace {

/// Properties stand in the operation, or among the resources.
Object property(const Operation& operation, const Object& listed, const std::string& key) {
    const Token* stated = operation.value_of(std::string_view(key).substr(1));
    if (stated == nullptr) {
        return entry(listed, key);
    }
    return stated->is_string() ? Object::newString(stated->decoded())
                               : Object::newInteger(std::llround(std::clamp(stated->number, -2.0, 1e9)));
}

}  // namespace

void Interpreter::begin_section(const Operation& operation) {
    Section section;
    if (!sections_.empty()) {
        const Section& outer = sections_.back();
        section = {outer.hidden, outer.block, outer.piece, outer.is_described, outer.is_in_text};
    }
    const std::string_view name = operation.operands.empty() ? "" : operation.operands[0].raw;
    const bool is_listed = operation.operands.size() == 2;
    const Object listed =
        is_listed ? find_resource(frame_.resources, "/Properties", operation.operands[1]) : Object::newNull();
    section.hidden |= name == "OC" && is_listed && tables_.layers.is_hidden(listed);
    if (depth_ == Depth::everything && name != "OC") {
        TaggedSection tagged{.place = place_of(operation), .first_glyph = glyph_count()};
        for (const std::string key : {"/ActualText", "/Alt", "/E"}) {
            if (Object text = property(operation, listed, key); text.isString()) {
                tagged.descriptions += key + text.unparseBinary();
                section.replacement = key == "/ActualText" ? to_utf32(text.getUTF8Value()) : section.replacement;
                section.is_described = true;
            }
        }
        Object id = property(operation, listed, "/MCID");
        tagged.has_id = id.isInteger();
        if (tagged.has_id) {
            const PieceId own = tables_.tags.piece_of(frame_.owner, id.getIntValueAsInt());
            section.piece = own == unmarked ? section.piece : own;
            section.block = tables_.tags.block_of(own);
        } else if (name == "Artifact") {
            const bool stands_alone =
                !is_listed && tagged.descriptions.empty() && property(operation, listed, "/Lang").isNull();
            const std::string& data = *content_.streams[frame_.stream].data;
            section.piece = stands_alone
                                ? tables_.tags.artifact(data.substr(operation.begin, operation.end - operation.begin))
                                : decoration;
        }
        tagged.piece = section.piece;
        if (tagged.has_id || name == "Artifact" || !tagged.descriptions.empty() ||
            property(operation, listed, "/Lang").isString()) {
            section.tagged = std::move(tagged);
        }
    }
    content_.streams[frame_.stream].may_be_misnested |= !section.tagged;
    section.is_in_text |= frame_.in_text && (!section.tagged || !section.tagged->descriptions.empty());
    sections_.push_back(std::move(section));
    limits::saved_states.check(sections_.size());
}

void Interpreter::end_section() {
    if (Section& section = sections_.back(); section.tagged) {
        // Browsers spell their ligatures this way, and leave them out of the font's own table.
        if (glyph_count() == section.tagged->first_glyph + 1 && content_.page.glyphs.back().text.empty()) {
            const bool is_control = std::ranges::any_of(section.replacement, [](char32_t c) { return c < U' '; });
            content_.page.glyphs.back().text = is_control ? U"" : section.replacement;
        }
        section.tagged->end_glyph = glyph_count();
        limits::marks.check(++marks_);
        content_.sections.push_back(std::move(*section.tagged));
    }
    sections_.pop_back();
}

}  // namespace pdftx::pdf
