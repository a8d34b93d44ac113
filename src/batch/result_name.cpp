#include "batch/result_name.hpp"

#include <algorithm>
#include <set>

#include <unicode/utf8.h>

#include "base/sha256.hpp"
#include "batch/paths.hpp"
#include "batch/result_log.hpp"

namespace pdftx::batch {
namespace {

namespace fs = std::filesystem;

// Fixed, so that a result has one name on every file system and in every release.
constexpr std::size_t longest_name = 255;
constexpr std::size_t kept_of_stem = 150;
constexpr std::size_t digest_digits = 16;

constexpr std::string_view extension = ".pdf";

std::string stem_of(const std::string& place) {
    return place.substr(0, place.size() - (has_pdf_extension(place) ? extension.size() : 0));
}

std::size_t start_of_name(const std::string& path) {
    return path.rfind('/') + 1;
}

std::string digest_of(std::string_view text) {
    return '~' + sha256(text).substr(0, digest_digits);
}

std::string shortened(const std::string& stem) {
    const std::size_t start = start_of_name(stem);
    std::size_t end = start + kept_of_stem;
    if (end >= stem.size()) {
        return stem;
    }
    while (end > start && U8_IS_TRAIL(stem[end])) {
        --end;
    }
    return stem.substr(0, end) + digest_of(stem.substr(start));
}

}  // namespace

fs::path result_name(const fs::path& place, const Edition& edition) {
    std::string stem = stem_of(place.native());
    std::string pages = edition.pages.is_all() ? "" : ".p" + edition.pages.to_string();
    const std::string excerpt = edition.is_excerpt ? ".excerpt" : "";
    const std::string layout =
        edition.layout == rewrite::Layout::mono ? "" : "." + std::string(name_of(edition.layout));
    const auto spelt = [&] {
        return (stem + "." + edition.language.tag() + pages + excerpt + layout).append(extension);
    };
    const auto is_too_long = [](const std::string& path) { return path.size() - start_of_name(path) > longest_name; };
    std::string name = spelt();
    if (is_too_long(name)) {
        stem = shortened(stem);
        name = spelt();
    }
    if (is_too_long(name)) {
        pages = ".p" + digest_of(pages);
        name = spelt();
    }
    return name;
}

std::vector<fs::path> results_without_source(const Found& found, const fs::path& output_folder) {
    constexpr int most_suffixes = 5;  // Language, pages, "excerpt", layout and "pdf".
    std::set<std::string> stems;
    std::set<std::string> unseen;
    for (const auto* sources : {&found.sources, &found.excluded}) {
        for (const Source& source : *sources) {
            stems.insert({stem_of(source.place), shortened(stem_of(source.place))});
            if (sources == &found.excluded || !source.problem.empty()) {
                unseen.insert(source.place);
            }
        }
    }
    std::vector<fs::path> results = ResultLog(output_folder).places();
    std::erase_if(results, [&](const fs::path& result) {
        fs::path stem = result;
        for (int suffix = 0; suffix < most_suffixes; ++suffix) {
            if (stems.contains(stem.replace_extension().native())) {
                return true;
            }
        }
        for (fs::path folder = result; folder.has_relative_path();) {
            if (folder = folder.parent_path(); unseen.contains(folder.native())) {
                return true;
            }
        }
        std::error_code unknown;
        return !fs::exists(output_folder / result, unknown);
    });
    std::ranges::sort(results);
    return results;
}

}  // namespace pdftx::batch
