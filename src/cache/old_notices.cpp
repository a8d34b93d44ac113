#include "cache/old_notices.hpp"

#include <cstdio>
#include <sstream>

namespace pdftx::cache {

void add_old_notice(const std::string& notice, std::vector<Finding>& findings) {
    constexpr auto kinds = std::to_array<std::pair<const char*, const char*>>({{"a scan or", "scanned_page"},
                                                                               {"text whose font", "unreadable_text"},
                                                                               {"some type had", "small_type"},
                                                                               {"the accessibility", "tags_removed"},
                                                                               {"the claim to", "conformance_removed"},
                                                                               {"the digital", "signature_removed"},
                                                                               {"it has too few", "language_assumed"}});
    const std::size_t colon = notice.starts_with("page") ? notice.find(": ") : std::string::npos;
    Finding finding{.kind = "notice", .message = notice.substr(colon == std::string::npos ? 0 : colon + 2)};
    for (const auto& [opening, kind] : kinds) {
        finding.kind = finding.message.starts_with(opening) ? kind : finding.kind;
    }
    if (colon == std::string::npos) {
        findings.push_back(finding);
        return;
    }
    finding.level = Finding::Level::check;
    std::istringstream words(notice.substr(0, colon));
    for (std::string range; words >> range;) {
        int last = 0;
        const int numbers = std::sscanf(range.c_str(), "%5d-%5d", &finding.page, &last);
        for (last = numbers == 1 ? finding.page : last; numbers > 0 && finding.page <= last; ++finding.page) {
            findings.push_back(finding);
        }
    }
}

}  // namespace pdftx::cache
