// The input is a CMap, and also the string that is split by it.
#include "pdf/code_space.hpp"
#include "target.hpp"

using namespace pdftx;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    std::string_view bytes = test::as_text(data, size);
    const auto space = pdf::CodeSpace::embedded(bytes);
    while (!bytes.empty()) {
        const pdf::Code code = space.first_code(bytes);
        test::require(code.length >= 1 && code.length <= sizeof code.value && code.length <= bytes.size(),
                      "a code takes one to four of the string's bytes");
        test::require(static_cast<char>(code.value) == bytes[code.length - 1], "a code ends in its last byte");
        bytes.remove_prefix(code.length);
    }
    return 0;
}
