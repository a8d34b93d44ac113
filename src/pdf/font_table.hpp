// The document's fonts, and what is known of each code that its pages use.
#pragma once

#include <deque>
#include <map>
#include <unordered_map>

#include "pdf/code_space.hpp"
#include "pdf/document.hpp"
#include "pdf/objects.hpp"

namespace pdftx::pdf {

struct Character {
    std::u32string text;
    double advance = 0;
};

struct FontEntry {
    Object object;
    Font font;
    CodeSpace codes;
    std::unordered_map<std::uint64_t, Character> characters;
    std::vector<Code> unknown;    ///< Seen on a page, and not yet probed.
    std::size_t longest_run = 0;  ///< Of different codes, with no other font between them.
    bool is_measured = false;
    bool has_false_text = false;

    static std::uint64_t key(Code code) { return std::uint64_t{code.length} << 32 | code.value; }

    /// A code seen for the first time is blank until the table has learnt it.
    const Character& look_up(Code code);
};

class FontTable {
public:
    explicit FontTable(QPDF& file) : file_(file) {}

    /// The entry for a font dictionary. Entries never move.
    FontEntry& find(Object font);
    FontEntry& operator[](FontId id) { return entries_.at(id); }

    /// Asks poppler about every code that is still unknown.
    void learn(const Library& library);

private:
    QPDF& file_;
    std::deque<FontEntry> entries_;
    std::map<QPDFObjGen, FontId> indirect_;
    std::map<std::string, FontId> direct_;
};

}  // namespace pdftx::pdf
