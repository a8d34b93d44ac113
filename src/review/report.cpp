#include "review/report.hpp"

#include <map>

#include "base/json_line.hpp"

namespace pdftx::review {
namespace {

constexpr std::string_view page_template =
#include <report_page.inc>
    ;

constexpr std::string_view data_mark = "DATA_OF_THE_RUN";

// With the pictures, these keep the page under 20 MB.
constexpr std::size_t most_pages = 1000;
constexpr std::size_t most_page_text_bytes = 3'000'000;
constexpr std::size_t most_listed = 2000;
constexpr std::size_t longest_reason = 300;

/// A wrong fact misleads, a paragraph that is missing at least shows it, and small type only tires.
int weight_of(const Finding& finding) {
    if (finding.kind == "changed_number" || finding.kind == "unsure_layout" || finding.kind == "dropped_text") {
        return 100;
    }
    return finding.kind == "small_type" ? 1 : finding.source.empty() ? 5 : finding.translation.empty() ? 30 : 20;
}

std::string_view group_of(const FileResult& file) {
    switch (file.status) {
        case Status::translated:
            return file.replaces_result ? "revised" : "new";
        case Status::cached:
            return "unchanged";
        case Status::skipped:
            return "skipped";
        default:
            return "failed";
    }
}

/// A message may quote the text, so a locked file has only its kinds.
Json describe(const Finding& finding, bool is_locked) {
    Json object = {{"kind", finding.kind}};
    if (!is_locked) {
        object["message"] = finding.message;
        object["box"] = finding.box ? Json(*finding.box) : Json();
        object["source"] = finding.written_source;
        object["translation"] = finding.written_translation;
        object["formulas"] = finding.formulas;
    }
    return object;
}

Json describe(const Summary& summary) {
    const auto optional = [](const std::optional<double>& amount) { return amount ? Json(*amount) : Json(); };
    return {{"pages", summary.pages},
            {"characters", summary.counts.characters},
            {"requests", summary.counts.requests},
            {"characters_saved", summary.counts.characters_saved + summary.characters_of_cached_files},
            {"cost", optional(summary.cost)},
            {"cost_saved", optional(summary.cost_saved)},
            {"memory_used", summary.memory_used},
            {"memory_unused", summary.memory_unused},
            {"seconds", summary.elapsed.count()},
            {"ended", std::chrono::system_clock::to_time_t(std::chrono::system_clock::now())},
            {"stopped", summary.reason.empty() && summary.unfinished > 0 ? "it was interrupted" : summary.reason}};
}

/// Inside a script element, only `<` could end the data.
std::string embeddable(const Json& data) {
    std::string text;
    for (const char byte : as_line(data)) {
        byte == '<' ? text += "\\u003c" : text += byte;
    }
    return text;
}

}  // namespace

PageToShow Report::File::to_show(int page) const {
    const std::vector<int> chosen_so_far = translated_pages.indices(page);
    if (is_excerpt && (chosen_so_far.empty() || chosen_so_far.back() != page - 1)) {
        return {source, output};
    }
    const int chosen = static_cast<int>(chosen_so_far.size());
    const int originals = layout == "alternate" ? chosen : 0;
    return {source, output, page, (is_excerpt ? chosen : page) + originals};
}

void Report::add(const batch::Task& task, const FileResult& file) {
    File& kept = files_.emplace_back(File{file, task.source.place, task.edition.pages, task.edition.is_excerpt});
    std::erase_if(kept.findings, [](const Finding& finding) { return finding.level != Finding::Level::check; });
}

void Report::add_orphans(std::vector<std::filesystem::path> results) {
    std::ranges::move(results, std::back_inserter(orphans_));
}

/// The layouts of one translation have the same findings, and are shown once.
std::vector<Report::Page> Report::pages_to_check() const {
    std::map<std::tuple<std::filesystem::path, std::string, int>, Page> found;
    for (const bool is_mono : {true, false}) {
        for (const File& file : files_) {
            for (const Finding& finding :
                 (file.layout == "mono") == is_mono ? file.findings : std::span<const Finding>()) {
                Page& page = found.try_emplace({file.source, file.language, finding.page}, Page{&file, finding.page})
                                 .first->second;
                if (page.file == &file) {
                    page.findings.push_back(&finding);
                    page.weight += weight_of(finding);
                }
            }
        }
    }
    std::vector<Page> pages;
    for (auto& [place, page] : found) {
        pages.push_back(std::move(page));
    }
    std::ranges::stable_sort(pages, std::greater{}, &Page::weight);
    return pages;
}

std::string Report::page(const Summary& summary, const Painter& painter) const {
    Json data = {{"run", describe(summary)}, {"pages", Json::array()}};
    const auto list = [&data](std::string_view group, Json item) {
        Json& entry = data["groups"][group];
        entry["count"] = entry.is_null() ? 1 : entry["count"].get<int>() + 1;
        if (entry["files"].size() < most_listed) {
            entry["files"].push_back(std::move(item));
        }
    };
    for (const File& file : files_) {
        list(group_of(file), {file.name, file.language, file.reason.substr(0, longest_reason)});
    }
    for (const std::filesystem::path& orphan : orphans_) {
        list("gone", {orphan.native(), "", ""});
    }

    const std::vector<Page> pages = pages_to_check();
    std::vector<PageToShow> wanted;
    for (const Page& page : std::span(pages).first(std::min(pages.size(), most_pages))) {
        wanted.push_back(page.file->to_show(page.number));
    }
    std::size_t text_bytes = 0;
    const ShowPage show = [&](const std::string& shown) {
        if (text_bytes > most_page_text_bytes) {
            return;
        }
        const Page& page = pages.at(data["pages"].size());
        Json& card = data["pages"].emplace_back(Json::parse(shown));
        card["file"] = page.file->name;
        card["language"] = page.file->language;
        card["page"] = page.number;
        card["is_spread"] = page.file->layout == "side-by-side";
        for (const Finding* finding : page.findings) {
            card["findings"].push_back(describe(*finding, card["locked"]));
        }
        text_bytes += as_line(card["findings"]).size();
    };
    if (!wanted.empty()) {
        painter(wanted, show);
    }
    data["pages_to_check"] = pages.size();
    std::string page(page_template);
    return page.replace(page.find(data_mark), data_mark.size(), embeddable(data));
}

}  // namespace pdftx::review
