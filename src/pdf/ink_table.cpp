#include "pdf/ink_table.hpp"

#include "pdf/syntax.hpp"

namespace pdftx::pdf {
namespace {

std::string key_of(Colour colour) {
    std::string key = colour.space.unparse() + " " + colour.components + colour.pattern.unparse();
    put_number(key, colour.opacity);
    return key;
}

}  // namespace

InkId InkTable::find(const Ink& ink) {
    std::string key = key_of(ink.fill);
    if (ink.mode != Ink::Mode::fill) {
        key += (ink.mode == Ink::Mode::both ? "B" : "S") + key_of(ink.stroke);
        put_number(key, ink.line_width);
    }
    const auto [found, is_new] = ids_.try_emplace(key, inks_.size());
    if (is_new) {
        inks_.push_back(ink);
    }
    return found->second;
}

}  // namespace pdftx::pdf
