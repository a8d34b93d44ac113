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

std::string read_bytes(const std::filesystem::path& file, const std::string& name, std::size_t most_bytes) {
    std::ifstream input(file, std::ios::binary);
    if (!input || std::filesystem::is_directory(file)) {
        throw UsageError(name + " cannot be read: " + std::generic_category().message(input ? EISDIR : errno));
    }
    std::string bytes;
    std::error_code no_size;
    bool is_too_large = std::filesystem::file_size(file, no_size) > most_bytes && !no_size;
    for (std::string block(1 << 16, '\0'); input && !is_too_large; is_too_large = bytes.size() > most_bytes) {
        bytes.append(block, 0, input.read(block.data(), std::ssize(block)).gcount());
    }
    if (is_too_large) {
        throw UsageError(fmt::format("{} is over the limit of {} for bytes in a text file", name, most_bytes));
    }
    return bytes;
}

}  // namespace

std::string read_text_file(const std::filesystem::path& file, std::string_view kind, std::size_t most_bytes) {
    const std::string name = fmt::format("the {} {}", kind, file.string());
    const std::string bytes = read_bytes(file, name, most_bytes);
    if (bytes.starts_with("PK\3\4") || bytes.starts_with("\xD0\xCF\x11\xE0")) {
        throw UsageError(name + " is a workbook such as .xlsx, .xls or .ods, not text; save it as \"CSV UTF-8\"");
    }
    const auto size = static_cast<std::int32_t>(bytes.size());
    UErrorCode status = U_ZERO_ERROR;
    const char* marked = ucnv_detectUnicodeSignature(bytes.data(), size, nullptr, &status);
    icu::UnicodeString decoded(bytes.data(), size, marked != nullptr ? marked : "UTF-8");

    const std::int32_t length = decoded.length();
    char16_t* const units = decoded.getBuffer(-1);
    const std::u16string_view all(units, length);
    std::int32_t kept = 0;
    for (std::size_t at = 0; at < all.size(); ++at) {
        if (all[at] == u'\uFFFD' || all[at] == 0) {
            throw UsageError(
                fmt::format("{}, line {}: this is not UTF-8 text, and has no byte-order mark to say what "
                            "it is; save it as UTF-8 (\"CSV UTF-8\" in a spreadsheet)",
                            name, std::count(units, units + kept, u'\n') + 1));
        }
        if (all[at] != u'\uFEFF' && (all[at] != u'\r' || !all.substr(at).starts_with(u"\r\n"))) {
            units[kept++] = all[at] == u'\r' ? u'\n' : all[at];
        }
    }
    decoded.releaseBuffer(kept);
    std::string text;
    return decoded.toUTF8String(text);
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace pdftx
