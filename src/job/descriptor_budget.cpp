#include "job/descriptor_budget.hpp"

#include <algorithm>

#include "base/descriptor_limit.hpp"
#include "base/log.hpp"

namespace pdftx::job {
namespace {

// Each figure is a peak, since replies come in waves and take many files through the same step together.

/// The database, Redis, a font being opened and the like.
constexpr std::int64_t for_the_run = 16;
/// Its lock, source and draft, and both ends of a copy.
constexpr std::int64_t for_a_file = 5;
/// libcurl's sockets, its own pair and its resolver's; or the pipes of one of Apertium's pipelines.
constexpr std::int64_t for_a_request = 6;
/// Both ends of four pipes, while it starts.
constexpr std::int64_t for_a_tesseract = 8;
/// One part in this many is left over, for files that only wait, Apertium's idle pipelines and the unforeseen.
constexpr std::int64_t margin_ratio = 4;

std::int64_t most_needed(const config::Settings& settings, std::int64_t tasks) {
    const std::int64_t files = std::min<std::int64_t>(tasks, settings.files_at_once());
    const std::int64_t tesseracts = settings.ocr ? std::min<std::int64_t>(tasks, settings.jobs) : 0;
    return for_the_run + (files * for_a_file) + (settings.max_concurrent * for_a_request) +
           (tesseracts * for_a_tesseract);
}

}  // namespace

config::Settings within_descriptor_limit(config::Settings settings, std::size_t tasks) {
    const auto needed = [&, in_use = descriptors_in_use()] {
        return (in_use + most_needed(settings, static_cast<std::int64_t>(tasks))) * margin_ratio / (margin_ratio - 1);
    };
    const std::int64_t wanted = needed();
    raise_descriptor_limit(wanted);
    const std::int64_t limit = descriptor_limit();
    const int asked = settings.jobs + settings.max_concurrent;
    while (needed() > limit && std::max(settings.jobs, settings.max_concurrent) > 1) {
        --(settings.jobs > settings.max_concurrent ? settings.jobs : settings.max_concurrent);
    }
    if (settings.jobs + settings.max_concurrent < asked) {
        settings.service.slots = settings.max_concurrent;
        log_warning(
            "only {} files may be open (ulimit -n), so this run uses --max-concurrent {} and --jobs {}; a "
            "limit of {} would allow all that was asked",
            limit, settings.max_concurrent, settings.jobs, wanted);
    }
    return settings;
}

}  // namespace pdftx::job
