// Opening a file that may need a password.
#pragma once

#include <span>

#include "pdf/input.hpp"
#include "pdf/library.hpp"

namespace pdftx::pdf {

struct OpenFile {
    Input input;
    File file;
    bool needed_password = false;
};

/// Tries no password, then each candidate as the user's and the owner's. Throws FileError if none fits, and whatever
/// qpdf throws for damage.
OpenFile unlock(const Library& library, const Input& input, std::span<const std::string> passwords);

}  // namespace pdftx::pdf
