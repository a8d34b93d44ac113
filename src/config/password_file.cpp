#include "config/password_file.hpp"

#include <algorithm>
#include <set>
#include <sstream>

#include <fmt/core.h>
#include <unicode/uchar.h>

#include "base/error.hpp"
#include "base/log.hpp"
#include "base/text_file.hpp"
#include "base/unicode.hpp"

namespace pdftx::config {
namespace {

/// A locked file may have to try them all, and AES-256 is slow to check by design.
constexpr int most_passwords = 10'000;

/// Text pasted from a mail or a web page brings no-break spaces too.
std::string without_blanks_around(const std::string& line) {
    const std::u32string text = to_utf32(line);
    const auto is_blank = [](char32_t character) { return u_isUWhiteSpace(static_cast<UChar32>(character)) != 0; };
    const auto first = std::find_if_not(text.begin(), text.end(), is_blank);
    const auto end = std::find_if_not(text.rbegin(), std::make_reverse_iterator(first), is_blank).base();
    return to_utf8(std::u32string_view(first, end));
}

}  // namespace

std::vector<std::string> read_password_file(const std::filesystem::path& file) {
    if (file.empty()) {
        return {};
    }
    std::vector<std::string> passwords;
    std::set<std::string> seen{""};
    std::istringstream lines(read_text_file(file, "password file"));
    int count = 0;
    for (std::string line; std::getline(lines, line);) {
        if (!seen.contains(line) && ++count > most_passwords) {
            throw UsageError(
                fmt::format("the password file {} is over the limit of {} passwords", file.string(), most_passwords));
        }
        for (const std::string& candidate : {line, without_blanks_around(line)}) {
            if (seen.insert(candidate).second) {
                passwords.push_back(candidate);
            }
        }
    }
    return passwords;
}

std::vector<std::string> passwords_to_try(const std::filesystem::path& file) {
    std::vector<std::string> passwords = read_password_file(file);
    if (!file.empty() && passwords.empty()) {
        log_warning("the password file {} is empty; put one password on each line", file.string());
        passwords.emplace_back();
    }
    return passwords;
}

}  // namespace pdftx::config
