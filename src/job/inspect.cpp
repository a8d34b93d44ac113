#include "job/inspect.hpp"

#include "base/atomic_file.hpp"
#include "base/findings.hpp"
#include "base/json_line.hpp"
#include "base/log.hpp"
#include "rewrite/provenance.hpp"

namespace pdftx::job {
namespace {

namespace fs = std::filesystem;

double rounded(double points) {
    return std::round(points * 100) / 100;
}

Json corners(const Rect& box) {
    return {rounded(box.x0), rounded(box.y0), rounded(box.x1), rounded(box.y1)};
}

Json describe(const rewrite::Document& document, std::size_t segment) {
    const rewrite::Provenance provenance = document.provenance_of(segment);
    Json parts = Json::array();
    for (const rewrite::Provenance::Part& part : provenance.parts) {
        Json lines = Json::array();
        for (const rewrite::Provenance::Line& line : part.lines) {
            lines.push_back({{"box", corners(line.box)}, {"rule", line.rule}});
        }
        const auto& [number, kind, box] = part.region;
        parts.push_back({{"page", part.page},
                         {"box", corners(part.box)},
                         {"room", corners(part.room)},
                         {"role", part.role},
                         {"size", rounded(part.size)},
                         {"align", part.align},
                         {"block", part.block},
                         {"region", {{"number", number}, {"kind", kind}, {"box", corners(box)}}},
                         {"lines", std::move(lines)}});
    }
    return {{"type", "segment"},
            {"number", segment + 1},
            {"kind", provenance.kind},
            {"text", provenance.markup},
            {"placeholders", provenance.placeholders},
            {"parts", std::move(parts)}};
}

}  // namespace

void inspect(const fs::path& source, const Work& work, const std::function<void(const std::string&)>& print) {
    const config::Settings settings = config::to_settings(work.choices);
    const rewrite::Rewriter rewriter;
    const auto database = settings.ocr ? std::make_unique<cache::Database>(settings.cache_dir) : nullptr;
    const auto ocr = database ? std::make_unique<batch::Ocr>(*database) : nullptr;
    rewrite::Document document =
        rewriter.read(source, {.passwords = work.passwords,
                               .pages = settings.pages,
                               .skipped = settings.skipped,
                               .recogniser = ocr ? ocr->recogniser(settings.from, {}) : nullptr});
    if (document.segments().empty()) {
        log_warning("{}: {}", source.string(), document.why_empty());
    }
    for (const std::string& notice : notices_of(document.left_alone())) {
        log_warning("{}: {}", source.string(), notice);
    }
    if (settings.boxes.empty() || settings.json) {
        for (std::size_t segment = 0; segment < document.segments().size(); ++segment) {
            print(as_line(describe(document, segment)));
        }
    }
    if (!settings.boxes.empty()) {
        AtomicFile copy(fs::absolute(settings.boxes));
        document.write_boxes(copy.path());
        copy.commit();
    }
}

}  // namespace pdftx::job
