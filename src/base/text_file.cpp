#include "base/text_file.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>

#include <fmt/format.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include "base/error.hpp"

namespace pdftx {
namespace {

constexpr std::size_t largest_file = 64'000'000;
constexpr char16_t byte_order_mark = 0xFEFF;
constexpr char16_t undecodable = 0xFFFD;

std::string read_bytes(const std::filesystem::path& file, const std::string& name) {
    std::ifstream input(file, std::ios::binary);
    if (!input || std::filesystem::is_directory(file)) {
        throw UsageError(name + " cannot be read: " + std::generic_category().message(input ? EISDIR : errno));
    }
    std::string bytes;
    for (std::istreambuf_iterator<char> next(input), end; next != end; ++next) {
        if (bytes.size() == largest_file) {
            throw UsageError(fmt::format("{} is over the limit of {} for bytes in a text file", name, largest_file));
        }
        bytes += *next;
    }
    return bytes;
}

}  // namespace

std::string read_text_file(const std::filesystem::path& file, std::string_view kind) {
    const std::string name = fmt::format("the {} {}", kind, file.string());
    const std::string bytes = read_bytes(file, name);
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
    const icu::UnicodeString decoded(bytes.data(), size, marked != nullptr ? marked : "UTF-8");

    icu::UnicodeString plain;
    for (int at = 0, line = 1; at < decoded.length(); ++at) {
        const char16_t unit = decoded[at] == u'\r' ? u'\n' : decoded[at];
        if (unit == undecodable || unit == 0) {
            throw UsageError(fmt::format("{}, line {}: this is not UTF-8 text; save it as UTF-8", name, line));
        }
        if (unit != byte_order_mark && (decoded[at] != u'\r' || decoded[at + 1] != u'\n')) {
            plain.append(unit);
            line += unit == u'\n' ? 1 : 0;
        }
    }
    std::string text;
    return plain.toUTF8String(text);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace pdftx
