// Shows edited pages together with their originals. Both live in one file, so they share its pictures and fonts.
#pragma once

#include <map>
#include <span>

#include "pdf/document.hpp"
#include "pdf/tag_writer.hpp"

namespace pdftx::pdf {

/// Copies of page dictionaries, by index. An edit replaces a page's entries, and changes nothing that they refer to.
using Originals = std::map<std::size_t, Object>;

Originals copy_pages(QPDF& file, std::span<const int> indices);

struct PairedPages {
    ShownPages translated;
    ShownPages original;
};

PairedPages pair_with_originals(QPDF& file, const Originals& originals, Pairing pairing);

}  // namespace pdftx::pdf
