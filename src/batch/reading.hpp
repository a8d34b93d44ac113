// A task's source, opened under the run's limits.
#pragma once

#include "base/error.hpp"
#include "batch/job_context.hpp"
#include "batch/source_file.hpp"

namespace pdftx::batch {

/// Takes a core, and lets the monitor watch. Throws Stopped.
template <typename Work>
std::invoke_result_t<Work> compute(const Task& task, JobContext& context, const Work& work) {
    return context.cpu.run([&] {
        if (context.stop.stop_requested()) {
            throw Stopped();
        }
        const FileMonitor::CpuWork computing(context.monitor, task);
        return work();
    });
}

rewrite::Document read_source(const Task& task, const SourceFile& source, JobContext& context);

int pages_in_result(const Edition& edition, const rewrite::Document& document);

std::vector<memory::Paragraph> paragraphs_of(const rewrite::Document& document);

cache::Privacy privacy_of(const rewrite::Document& document, const Settings& settings);

/// Stands for the memory's entries that occur in the source; empty if none does. A source is opened for this once.
std::string memory_stamp(const Task& task, const SourceFile& source, JobContext& context);

}  // namespace pdftx::batch
