#include "batch/result_log.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <iomanip>
#include <optional>
#include <sstream>

#include "batch/append_line.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

/// Opens each line, so that a later release can add lines of another form to the same file.
constexpr std::string_view format_version = "1";

/// By Standing. It ends the line, where the first release does not look.
constexpr std::array<std::string_view, 3> standings = {"", " provisional", " receipted"};

/// A line break in a name is stored as NUL, the one byte that no name holds.
std::string swap_bytes(std::string text, char from, char to) {
    std::ranges::replace(text, from, to);
    return text;
}

std::string_view take_word(std::string_view& line) {
    const std::string_view word = line.substr(0, line.find(' '));
    line.remove_prefix(std::min(word.size() + 1, line.size()));
    return word;
}

/// Undoes std::quoted, whose stream would cost more than all else that an unchanged file needs.
std::optional<std::string> take_quoted(std::string_view& line) {
    std::string text;
    for (std::size_t next = 1; line.starts_with('"') && next < line.size(); ++next) {
        if (line[next] == '"') {
            line.remove_prefix(next + 1);
            return text;
        }
        next += line[next] == '\\' && next + 1 < line.size() ? 1 : 0;
        text += line[next];
    }
    return std::nullopt;
}

}  // namespace

ResultLog::ResultLog(const fs::path& output_folder) : file_(output_folder / bookkeeping_folder / "results") {
    constexpr std::size_t usual_line = 150;
    std::error_code absent;
    const std::uintmax_t size = fs::file_size(file_, absent);
    if (absent) {
        return;
    }
    entries_.reserve(size / usual_line);
    std::ifstream input(file_);
    for (std::string line; std::getline(input, line);) {
        std::string_view rest = line;
        if (take_word(rest) != format_version) {
            continue;
        }
        Entry entry{std::string(take_word(rest)), std::string(take_word(rest))};
        if (std::optional<std::string> place = take_quoted(rest)) {
            const auto* const standing = std::ranges::find(standings, rest);
            entry.standing = standing == standings.end() ? Standing::provisional
                                                         : static_cast<Standing>(standing - standings.begin());
            entries_[swap_bytes(std::move(*place), '\0', '\n')].push_back(std::move(entry));
        }
    }
}

std::vector<fs::path> ResultLog::places() const {
    const std::scoped_lock lock(mutex_);
    std::vector<fs::path> places;
    places.reserve(entries_.size());
    for (const auto& [place, history] : entries_) {
        places.emplace_back(place);
    }
    return places;
}

bool ResultLog::empty() const {
    const std::scoped_lock lock(mutex_);
    return entries_.empty();
}

bool ResultLog::ends_with(const fs::path& place, const Entry& entry) const {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(place.native());
    return found != entries_.end() && !found->second.empty() && found->second.back() == entry;
}

std::vector<ResultLog::Entry> ResultLog::history_of(const fs::path& place) const {
    const std::scoped_lock lock(mutex_);
    const auto found = entries_.find(place);
    return found == entries_.end() ? std::vector<Entry>() : found->second;
}

void ResultLog::record(const fs::path& place, const Entry& entry) {
    const std::scoped_lock lock(mutex_);
    std::vector<Entry>& history = entries_[place];
    if (!history.empty() && history.back() == entry) {
        return;
    }
    std::ostringstream line;
    line << format_version << ' ' << entry.sha256 << ' ' << entry.key << ' '
         << std::quoted(swap_bytes(place, '\n', '\0')) << standings.at(static_cast<std::size_t>(entry.standing));
    append_line(file_, line.str());
    history.push_back(entry);
}

}  // namespace pdftx::batch
