// What each fuzz target defines, and how it fails.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

namespace pdftx::test {

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

/// Aborts, which is how libFuzzer learns of a finding.
inline void require(bool holds, const char* property) {
    if (!holds) {
        std::fprintf(stderr, "It is not true that %s.\n", property);
        std::abort();
    }
}

}  // namespace pdftx::test
