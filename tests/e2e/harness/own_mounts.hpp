// Mounts that only one run sees, and that end with it.
#pragma once

#include "sandbox.hpp"

namespace pdftx::test {

/// A launcher. In `script`, "$@" is pdftx with its arguments.
inline Arguments with_own_mounts(const std::string& script) {
    return {"unshare", "--map-root-user", "--mount", "sh", "-c", script, "sh"};
}

inline bool can_have_own_mounts() {
    const TempFolder folder;
    return run_process({.arguments = with_own_mounts("mount -t tmpfs trial ."), .directory = folder.path()})
               .exit_code == 0;
}

}  // namespace pdftx::test
