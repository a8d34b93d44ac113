#include "batch/path_list.hpp"

#include <algorithm>
#include <fstream>
#include <iterator>
#include <sstream>
#include <string>

#include "base/error.hpp"

namespace pdftx::batch {
namespace {

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
constexpr std::string_view blanks = " \t";

std::string_view bare(std::string_view line) {
    if (line.starts_with(byte_order_mark)) {
        line.remove_prefix(byte_order_mark.size());
    }
    line.remove_prefix(std::min(line.find_first_not_of(blanks), line.size()));
    line = line.substr(0, line.find_last_not_of(blanks) + 1);
    const bool quoted = line.size() >= 2 && line.front() == line.back() && (line[0] == '"' || line[0] == '\'');
    return quoted ? line.substr(1, line.size() - 2) : line;
}

}  // namespace

std::vector<std::filesystem::path> read_path_list(std::istream& input) {
    std::string text(std::istreambuf_iterator<char>(input), {});
    if (text.find('\0') != std::string::npos) {
        throw UsageError("the list of files holds NUL bytes; save it as UTF-8 text with one path a line");
    }
    std::ranges::replace(text, '\r', '\n');

    std::vector<std::filesystem::path> paths;
    std::istringstream lines(text);
    for (std::string line; std::getline(lines, line);) {
        if (const std::string_view path = bare(line); !path.empty()) {
            paths.emplace_back(path);
        }
    }
    return paths;
}

std::vector<std::filesystem::path> read_path_list(const std::filesystem::path& list) {
    std::ifstream input(list);
    if (!input || std::filesystem::is_directory(list)) {
        throw UsageError("the list " + list.string() +
                         " cannot be read: " + std::generic_category().message(input ? EISDIR : errno));
    }
    return read_path_list(input);
}

}  // namespace pdftx::batch
