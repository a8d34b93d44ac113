#include "job/named_output.hpp"

#include <fmt/core.h>

#include "base/atomic_file.hpp"
#include "base/error.hpp"

namespace pdftx::job {

namespace fs = std::filesystem;

void require_writable(const Plan& plan, const fs::path& file, std::string_view flag) {
    std::error_code unknown;
    if (!fs::exists(file, unknown)) {
        return;
    }
    if (!fs::is_regular_file(file, unknown)) {
        throw UsageError(fmt::format("{}: {} is a folder or a device; name a file", flag, file.native()));
    }
    const auto is_it = [&](const fs::path& other) { return fs::equivalent(file, other, unknown); };
    const config::Settings& settings = plan.settings;
    if (is_it(settings.glossary) || is_it(settings.password_file) || std::ranges::any_of(settings.memories, is_it) ||
        std::ranges::any_of(plan.work.tasks, [&](const batch::Task& task) { return is_it(task.source.path); })) {
        throw UsageError(
            fmt::format("{} would replace {}, which this run reads; name another file", flag, file.native()));
    }
}

void write_output(const fs::path& file, std::string_view contents) {
    const fs::path path = fs::weakly_canonical(fs::absolute(file));
    fs::create_directories(path.parent_path());
    AtomicFile output(path);
    output.append(contents);
    output.commit();
}

}  // namespace pdftx::job
