// The input is a content stream.
#include <algorithm>
#include <cmath>

#include "pdf/lexer.hpp"
#include "target.hpp"

using namespace pdftx;
using test::require;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string_view content = test::as_text(data, size);
    const auto same = [](const pdf::Token& a, const pdf::Token& b) { return a.kind == b.kind && a.raw == b.raw; };
    pdf::Lexer lexer(content);
    std::size_t end = 0;
    for (pdf::Operation operation, again; lexer.next(operation); end = operation.end) {
        require(end <= operation.begin && operation.begin < operation.end && operation.end <= size,
                "operations follow each other within the stream");
        for (const pdf::Token& operand : operation.operands) {
            require(std::isfinite(operand.number), "numbers are finite");
            require(operand.decoded().size() <= operand.raw.size() + 1, "decoding adds at most a slash");
        }
        // The eraser relies on this.
        require(pdf::Lexer(content.substr(operation.begin)).next(again) && again.name == operation.name &&
                    operation.begin + again.end == operation.end &&
                    std::ranges::equal(again.operands, operation.operands, same),
                "an operation reads the same from its own start");
    }
    return 0;
}
