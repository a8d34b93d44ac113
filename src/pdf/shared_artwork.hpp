// An edit copies a content stream whole, with its charts and inline pictures. When the original stays in the file too,
// those move into forms that both draw.
#pragma once

#include <map>
#include <set>

#include "pdf/artwork.hpp"
#include "pdf/objects.hpp"

namespace pdftx::pdf {

class SharedArtwork {
public:
    explicit SharedArtwork(QPDF& file) : file_(file) {}

    /// Changes neither page's looks.
    void share(const Object& original, const Object& edited);

private:
    /// `owner` is a page or a form. What remains of it is packed tightly.
    void move_artwork_out_of(Object owner);
    Object form_for(const Artwork& artwork, const Object& resources);

    QPDF& file_;
    std::map<std::string, Object> forms_;  ///< By a digest of what they draw.
    std::set<QPDFObjGen> done_;
};

}  // namespace pdftx::pdf
