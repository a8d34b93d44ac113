#pragma once

#include <map>

#include "pdf/objects.hpp"

namespace pdftx::pdf {

/// Tells small, mostly transparent pictures from others, and decodes each at most once.
class FaintPictures {
public:
    bool contains(const Object& picture);

private:
    std::map<QPDFObjGen, bool> known_;
};

}  // namespace pdftx::pdf
