#include "pdf/embedded_font.hpp"

#include <functional>
#include <span>

#include <unicode/utf16.h>

#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

/// Six capitals that tell this subset from other subsets of the same font.
std::string subset_name(const FontProgram& program) {
    std::string name = "/";
    for (std::size_t hash = std::hash<std::string>{}(program.data); name.size() <= 6; hash /= 26) {
        name += static_cast<char>('A' + hash % 26);
    }
    return name + "+" + program.name;
}

std::string to_unicode(const FontProgram& program) {
    constexpr std::size_t most_per_block = 100;
    std::string cmap =
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap\n"
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def\n"
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def\n"
        "1 begincodespacerange <0000> <FFFF> endcodespacerange\n";
    for (std::size_t first = 0; first < program.characters.size(); first += most_per_block) {
        const std::size_t count = std::min(most_per_block, program.characters.size() - first);
        cmap += std::to_string(count) + " beginbfchar\n";
        for (const auto& character : std::span(program.characters).subspan(first, count)) {
            cmap += '<';
            put_hex(cmap, {character.code, 2});
            cmap += "> <";
            for (const char32_t c : character.text) {
                put_hex(cmap, U_IS_BMP(c) ? Code{c, 2} : Code{std::uint32_t{U16_LEAD(c)} << 16 | U16_TRAIL(c), 4});
            }
            cmap += ">\n";
        }
        cmap += "endbfchar\n";
    }
    return cmap + "endcmap CMapName currentdict /CMap defineresource pop end end\n";
}

Object widths(const FontProgram& program) {
    std::string array = "[";
    for (const auto& character : program.characters) {
        if (character.advance != 1) {  // The default, and the width of all CJK letters.
            array += std::to_string(character.code) + " [";
            put_number(array, character.advance * 1000);
            array += "] ";
        }
    }
    return Object::parse(array + "]");
}

std::string code_to_glyph(const FontProgram& program) {
    std::string map;
    for (const auto& character : program.characters) {
        const std::size_t at = character.code * std::size_t{2};
        map.resize(std::max(map.size(), at + 2));
        map[at] = static_cast<char>(character.glyph >> 8);
        map[at + 1] = static_cast<char>(character.glyph);
    }
    return map;
}

Object descriptor(QPDF& file, const FontProgram& program, const Object& name) {
    // The heights serve only to select text; they are the box that the typesetter allows a line.
    Object result = Object::parse(
        "<< /Type /FontDescriptor /FontBBox [-1000 -1000 3000 1500] /Ascent 860 /Descent -200 /CapHeight 700 >>");
    result.replaceKey("/FontName", name);
    result.replaceKey("/Flags", Object::newInteger(program.italic ? 68 : 4));
    result.replaceKey("/ItalicAngle", Object::newInteger(program.italic ? -12 : 0));
    result.replaceKey("/StemV", Object::newInteger(program.bold ? 150 : 80));
    result.replaceKey("/FontWeight", Object::newInteger(program.bold ? 700 : 400));
    Object data = new_stream(file, program.data);
    if (program.is_cff) {
        data.getDict().replaceKey("/Subtype", Object::newName("/CIDFontType0C"));
    } else {
        data.getDict().replaceKey("/Length1", Object::newInteger(static_cast<long long>(program.data.size())));
    }
    result.replaceKey(program.is_cff ? "/FontFile3" : "/FontFile2", data);
    return file.makeIndirectObject(result);
}

}  // namespace

void write_font(QPDF& file, Object font, const FontProgram& program) {
    const Object name = Object::newName(subset_name(program));
    Object descendant =
        Object::parse("<< /Type /Font /CIDSystemInfo << /Registry (Adobe) /Ordering (Identity) /Supplement 0 >> >>");
    descendant.replaceKey("/Subtype", Object::newName(program.is_cff ? "/CIDFontType0" : "/CIDFontType2"));
    descendant.replaceKey("/BaseFont", name);
    descendant.replaceKey("/FontDescriptor", descriptor(file, program, name));
    descendant.replaceKey("/W", widths(program));
    if (!program.is_cff) {
        descendant.replaceKey("/CIDToGIDMap", new_stream(file, code_to_glyph(program)));
    }
    font.replaceKey("/Type", Object::newName("/Font"));
    font.replaceKey("/Subtype", Object::newName("/Type0"));
    font.replaceKey("/BaseFont", name);
    font.replaceKey("/Encoding", Object::newName("/Identity-H"));
    font.replaceKey("/DescendantFonts", Object::newArray({file.makeIndirectObject(descendant)}));
    font.replaceKey("/ToUnicode", new_stream(file, to_unicode(program)));
}

}  // namespace pdftx::pdf
