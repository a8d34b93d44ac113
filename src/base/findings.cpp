#include "base/findings.hpp"

#include <map>
#include <set>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace pdftx {
namespace {

std::string list_of(const std::set<int>& pages) {
    std::string list;
    for (const int page : pages) {
        if (!pages.contains(page - 1)) {
            list += fmt::format("{}{}", list.empty() ? "" : ", ", page);
        } else if (!pages.contains(page + 1)) {
            list += fmt::format("-{}", page);
        }
    }
    return fmt::format("{} {}: ", pages.size() == 1 ? "page" : "pages", list);
}

}  // namespace

std::vector<std::string> notices_of(std::span<const Finding> findings) {
    std::vector<std::string> notices;
    std::map<std::string, std::set<int>> pages;
    for (const Finding& finding : findings) {
        if (pages.try_emplace(finding.message).second) {
            notices.push_back(finding.message);
        }
        if (finding.page > 0) {
            pages[finding.message].insert(finding.page);
        }
    }
    for (std::string& notice : notices) {
        notice.insert(0, pages[notice].empty() ? "" : list_of(pages[notice]));
    }
    return notices;
}

std::size_t pages_to_check(std::span<const Finding> findings) {
    std::set<int> pages;
    for (const Finding& finding : findings) {
        if (finding.level == Finding::Level::check) {
            pages.insert(finding.page);
        }
    }
    return pages.size();
}

std::string findings_to_json(std::span<const Finding> findings) {
    auto array = nlohmann::ordered_json::array();
    for (const Finding& finding : findings) {
        auto& object = array.emplace_back();
        object["kind"] = finding.kind;
        object["level"] = finding.level == Finding::Level::check ? "check" : "note";
        object["page"] = finding.page;
        object["message"] = finding.message;
        if (finding.box) {
            object["box"] = *finding.box;
        }
        if (!finding.source.empty()) {
            object["source"] = finding.source;
            object["translation"] = finding.translation;
            object["written"] = {{"source", finding.written_source},
                                 {"translation", finding.written_translation},
                                 {"formulas", finding.formulas}};
        }
    }
    return array.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

std::vector<Finding> findings_from_json(const std::string& json) {
    std::vector<Finding> findings;
    for (const auto& object : nlohmann::ordered_json::parse(json)) {
        findings.push_back({.kind = object.at("kind"),
                            .level = object.at("level") == "check" ? Finding::Level::check : Finding::Level::note,
                            .page = object.at("page"),
                            .message = object.at("message"),
                            .source = object.value("source", ""),
                            .translation = object.value("translation", "")});
        if (const auto written = object.find("written"); written != object.end()) {
            written->at("source").get_to(findings.back().written_source);
            written->at("translation").get_to(findings.back().written_translation);
            written->at("formulas").get_to(findings.back().formulas);
        }
        if (object.contains("box")) {
            findings.back().box = object["box"].get<std::array<double, 4>>();
        }
    }
    return findings;
}

}  // namespace pdftx
