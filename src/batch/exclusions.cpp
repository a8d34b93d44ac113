#include "batch/exclusions.hpp"

#include <algorithm>

#include <fnmatch.h>

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

constexpr const char* any_folders = "**";

bool matches(std::span<const std::string> globs, std::span<const std::string> names) {
    if (globs.empty() || names.empty()) {
        return globs.empty() && names.empty();
    }
    if (globs.front() == any_folders) {
        return globs.size() == 1 || matches(globs.subspan(1), names) || matches(globs, names.subspan(1));
    }
    return ::fnmatch(globs.front().c_str(), names.front().c_str(), 0) == 0 &&
           matches(globs.subspan(1), names.subspan(1));
}

}  // namespace

Exclusions::Exclusions(std::span<const std::string> patterns) {
    for (std::string_view pattern : patterns) {
        while (pattern.ends_with(' ') && !pattern.ends_with("\\ ")) {
            pattern.remove_suffix(1);
        }
        if (pattern.empty() || pattern.starts_with('#')) {
            continue;
        }
        Rule rule{.takes_back = pattern.starts_with('!'), .is_for_folders = pattern.ends_with('/')};
        pattern.remove_prefix(rule.takes_back ? 1 : 0);
        pattern.remove_suffix(rule.is_for_folders ? 1 : 0);
        if (pattern.find('/') == std::string_view::npos) {
            rule.globs.emplace_back(any_folders);
        }
        for (const fs::path& glob : fs::path(pattern).relative_path()) {
            // A shell completes a name to "./name", which git would never match.
            if (glob != ".") {
                rule.globs.push_back(glob.native());
            }
        }
        if (!pattern.empty()) {
            rules_.push_back(std::move(rule));
        }
    }
}

bool Exclusions::cover(const fs::path& path, bool is_folder) const {
    const std::vector<std::string> names(path.begin(), path.end());
    for (std::size_t depth = 1; depth <= names.size(); ++depth) {
        const auto last = std::find_if(rules_.rbegin(), rules_.rend(), [&](const Rule& rule) {
            return (!rule.is_for_folders || is_folder || depth < names.size()) &&
                   matches(rule.globs, std::span(names).first(depth));
        });
        if (last != rules_.rend() && !last->takes_back) {
            return true;
        }
    }
    return false;
}

}  // namespace pdftx::batch
