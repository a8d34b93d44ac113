#include "services/apertium/pipeline.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "base/error.hpp"
#include "services/apertium/stream.hpp"

namespace pdftx::services::apertium {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::minutes start_timeout{2};

/// The `apertium` wrapper gives no reply while its input is open, so we run the mode's own pipeline, told to flush at
/// each NUL. Its arguments are the generator's option (-n: leave unknown words unmarked) and the tagger's.
ChildProcess start(const fs::path& mode) {
    try {
        const ProcessResult script = run_process({.arguments = {"apertium-wblank-mode", "-z", mode}});
        if (script.exit_code != 0) {
            throw RunError(fmt::format("Apertium cannot read {}: {}", mode.string(), script.errors));
        }
        return ChildProcess(
            {.arguments = {"bash", "-c", script.output, "apertium", "-n", ""}, .environment = {"LC_ALL=C.UTF-8"}});
    } catch (const std::system_error& error) {
        throw RunError(fmt::format("{}; install Apertium with `apt install apertium`", error.what()));
    }
}

}  // namespace

Pipeline::Pipeline(const fs::path& mode, const std::stop_token& stop) : mode_(mode), process_(start(mode)) {
    if (!translate("1", start_timeout, stop)) {
        const std::string& errors = process_.errors();
        throw RunError(fmt::format("the Apertium pair {} does not start; reinstall it. {}", mode.stem().string(),
                                   errors.substr(0, errors.find('\n'))));
    }
}

std::optional<std::string> Pipeline::translate(const std::string& text, std::chrono::milliseconds timeout,
                                               const std::stop_token& stop) {
    auto reply = process_.exchange(text + std::string(end_of_text) + '\0', '\0', timeout, stop);
    // A stage that dies flushes half a reply through the stages after it.
    broken_ = !reply || reply->find(end_of_text) == std::string::npos;
    if (broken_ && stop.stop_requested()) {
        throw Stopped();
    }
    return broken_ ? std::nullopt : reply;
}

PipelinePool::Lease PipelinePool::lease(const fs::path& mode, const std::stop_token& stop) {
    std::unique_ptr<Pipeline> pipeline = reserve(mode, stop);
    try {
        if (!pipeline) {
            pipeline = std::make_unique<Pipeline>(mode, stop);
        }
    } catch (...) {
        release(nullptr);
        throw;
    }
    return {pipeline.release(), [this](Pipeline* returned) { release(std::unique_ptr<Pipeline>(returned)); }};
}

/// Takes a place, and with it an idle pipeline for this mode if there is one.
std::unique_ptr<Pipeline> PipelinePool::reserve(const fs::path& mode, const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    if (!released_.wait(lock, stop, [this] { return busy_ < capacity_; })) {
        throw Stopped();
    }
    ++busy_;
    std::unique_ptr<Pipeline> pipeline;
    if (const auto found = std::ranges::find(idle_, mode, &Pipeline::mode); found != idle_.end()) {
        pipeline = std::move(*found);
        idle_.erase(found);
    } else if (busy_ + idle_.size() > capacity_) {
        idle_.erase(idle_.begin());
    }
    return pipeline;
}

void PipelinePool::release(std::unique_ptr<Pipeline> pipeline) {
    const std::scoped_lock lock(mutex_);
    --busy_;
    if (pipeline && !pipeline->is_broken()) {
        idle_.push_back(std::move(pipeline));
    }
    released_.notify_all();
}

}  // namespace pdftx::services::apertium
