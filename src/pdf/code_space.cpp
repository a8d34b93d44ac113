#include "pdf/code_space.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>
#include <utility>

#include "base/shortage.hpp"
#include "pdf/lexer.hpp"

namespace pdftx::pdf {
namespace {

constexpr std::size_t longest_code = 4;
constexpr std::size_t most_ranges = 100;  // The PDF standard's own limit.
constexpr int deepest_use = 4;

}  // namespace

CodeSpace CodeSpace::predefined(const std::string& name) {
    CodeSpace space;
    space.default_length_ = 2;
    space.read_predefined(name, 0);
    space.vertical_ = name == "V" || name.ends_with("-V");
    return space;
}

CodeSpace CodeSpace::embedded(std::string_view cmap) {
    CodeSpace space;
    space.default_length_ = 2;
    space.read(cmap, 0);
    return space;
}

void CodeSpace::read_predefined(const std::string& name, int depth) {
    if (depth > deepest_use || name.starts_with("Identity") || name.find('/') != std::string::npos) {
        return;
    }
    require_spare_descriptors("read a CMap");
    std::error_code ignored;
    for (const auto& collection : std::filesystem::directory_iterator(POPPLER_DATA "/cMap", ignored)) {
        if (const std::ifstream file{collection.path() / name}) {
            std::ostringstream cmap;
            cmap << file.rdbuf();
            read(cmap.view(), depth);
            return;
        }
    }
}

void CodeSpace::read(std::string_view cmap, int depth) {
    Lexer lexer(cmap);
    bool has_parent = false;
    for (Operation operation; lexer.next(operation) && operation.name != "begincidrange";) {
        const auto& operands = operation.operands;
        if (operation.name == "usecmap" && !operands.empty() && !std::exchange(has_parent, true)) {
            read_predefined(std::string(operands.back().raw), depth + 1);
        } else if (const Token* mode = operation.value_of("WMode")) {
            vertical_ = mode->number == 1;
        } else if (operation.name == "endcodespacerange") {
            for (std::size_t index = 0; index + 1 < operands.size() && ranges_.size() < most_ranges; index += 2) {
                Range range{operands[index].decoded(), operands[index + 1].decoded()};
                if (!range.low.empty() && range.low.size() <= longest_code && range.low.size() == range.high.size()) {
                    ranges_.push_back(std::move(range));
                }
            }
        }
    }
}

Code CodeSpace::first_code(std::string_view bytes) const {
    const auto matches = [bytes](const Range& range) {
        for (std::size_t index = 0; index < range.low.size(); ++index) {
            using Bytes = std::char_traits<char>;
            if (index == bytes.size() || Bytes::lt(bytes[index], range.low[index]) ||
                Bytes::lt(range.high[index], bytes[index])) {
                return false;
            }
        }
        return true;
    };
    const auto range = std::ranges::find_if(ranges_, matches);
    const std::size_t unmatched = ranges_.empty() ? default_length_ : ranges_.front().low.size();
    bytes = bytes.substr(0, range == ranges_.end() ? unmatched : range->low.size());

    Code code{0, static_cast<std::uint8_t>(bytes.size())};
    for (const char byte : bytes) {
        code.value = code.value << 8 | static_cast<unsigned char>(byte);
    }
    return code;
}

}  // namespace pdftx::pdf
