// A pipeline takes about half a second to start and 200 MB to keep, so pipelines live long and are few.
#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>

#include "base/child_process.hpp"

namespace pdftx::services::apertium {

class Pipeline {
public:
    /// Throws RunError if the pair does not work at all, and Stopped.
    Pipeline(const std::filesystem::path& mode, const std::stop_token& stop);

    /// Stream text in and out. After giving nothing, the pipeline is broken. Throws Stopped.
    std::optional<std::string> translate(const std::string& text, std::chrono::milliseconds timeout,
                                         const std::stop_token& stop);

    [[nodiscard]] const std::filesystem::path& mode() const { return mode_; }
    [[nodiscard]] bool is_broken() const { return broken_; }

private:
    std::filesystem::path mode_;
    ChildProcess process_;
    bool broken_ = false;
};

/// Thread-safe.
class PipelinePool {
public:
    /// Goes back to the pool by itself.
    using Lease = std::shared_ptr<Pipeline>;

    explicit PipelinePool(std::size_t capacity) : capacity_(capacity) {}

    /// Waits while all pipelines are busy. Throws as Pipeline's constructor does.
    Lease lease(const std::filesystem::path& mode, const std::stop_token& stop);

private:
    std::unique_ptr<Pipeline> reserve(const std::filesystem::path& mode, const std::stop_token& stop);
    void release(std::unique_ptr<Pipeline> pipeline);

    const std::size_t capacity_;
    std::mutex mutex_;
    std::condition_variable_any released_;
    std::size_t busy_ = 0;
    std::vector<std::unique_ptr<Pipeline>> idle_;  ///< Longest idle first.
};

}  // namespace pdftx::services::apertium
