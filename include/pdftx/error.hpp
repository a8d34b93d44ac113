// What keeps a job from beginning. Messages are written for the user.
#pragma once

#include <stdexcept>

namespace pdftx {

/// The settings are wrong.
struct [[gnu::visibility("default")]] UsageError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Another run holds the output folder.
struct [[gnu::visibility("default")]] OutputBusy : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace pdftx
