#include "base/atomic_file.hpp"
#include "base/log.hpp"
#include "batch/ocr.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/exit_code.hpp"
#include "cli/json_line.hpp"
#include "cli/password_file.hpp"
#include "pdftx/error.hpp"
#include "rewrite/provenance.hpp"
#include "rewrite/rewriter.hpp"
#include "text/markup.hpp"

namespace pdftx::cli {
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
        parts.push_back({{"page", part.page},
                         {"box", corners(part.box)},
                         {"room", corners(part.room)},
                         {"role", part.role},
                         {"size", rounded(part.size)},
                         {"align", part.align}});
    }
    return {{"type", "segment"},
            {"number", segment + 1},
            {"kind", provenance.kind},
            {"text", text::to_markup(document.segments()[segment])},
            {"placeholders", provenance.placeholders},
            {"parts", std::move(parts)}};
}

fs::path source_of(const Invocation& invocation) {
    std::error_code unknown;
    if (invocation.operands.size() != 1 || fs::is_directory(invocation.operands.front(), unknown)) {
        throw UsageError("name one PDF, as in 'pdftx inspect paper.pdf'");
    }
    fs::path source = invocation.operands.front();
    if (!fs::is_regular_file(source, unknown)) {
        throw UsageError("there is no file called '" + source.string() + "'");
    }
    if (fs::equivalent(source, invocation.settings.boxes, unknown)) {
        throw UsageError("--boxes would replace the source; name another file");
    }
    return source;
}

void inspect(const fs::path& source, const Settings& settings, Console& console) {
    const std::vector<std::string> passwords = read_password_file(settings.password_file);
    const rewrite::Rewriter rewriter;
    const auto database = settings.ocr ? std::make_unique<cache::Database>(settings.cache_dir) : nullptr;
    const auto ocr = database ? std::make_unique<batch::Ocr>(*database) : nullptr;
    rewrite::Document document =
        rewriter.read(source, {.passwords = passwords,
                               .pages = settings.pages,
                               .skipped = settings.skipped,
                               .recogniser = ocr ? ocr->recogniser(settings.from, {}) : nullptr});
    if (document.segments().empty()) {
        log_warning("{}: {}", source.string(), document.why_empty());
    }
    for (const rewrite::Notice& notice : document.left_alone()) {
        log_warning("{}: {}", source.string(), notice);
    }
    if (settings.boxes.empty() || settings.json) {
        for (std::size_t segment = 0; segment < document.segments().size(); ++segment) {
            console.print(as_line(describe(document, segment)));
        }
    }
    if (!settings.boxes.empty()) {
        AtomicFile copy(fs::absolute(settings.boxes));
        document.write_boxes(copy.path());
        copy.commit();
    }
}

}  // namespace

int inspect_command(const Invocation& invocation) {
    const fs::path source = source_of(invocation);
    try {
        inspect(source, invocation.settings, invocation.console);
    } catch (const FileError& error) {
        log_error("{}: {}", source.string(), error.what());
        return exit_code::some_files_failed;
    }
    return exit_code::success;
}

}  // namespace pdftx::cli
