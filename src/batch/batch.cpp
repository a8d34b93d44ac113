#include "batch/batch.hpp"

#include <mutex>
#include <system_error>

#include "base/error.hpp"
#include "base/shortage.hpp"
#include "batch/company.hpp"
#include "batch/file_job.hpp"
#include "batch/source_file.hpp"
#include "batch/text_job.hpp"

namespace pdftx::batch {
namespace {

/// Whether the next file would fail in the same way.
bool concerns_the_disk(const std::system_error& error) {
    const int cause = error.code().value();
    return cause == ENOSPC || cause == EDQUOT || cause == EROFS;
}

class Run {
public:
    Run(const Context& context, const Listener& listener) : context_(context), listener_(listener) {}

    void work_on(const Task& task, std::size_t index) {
        const auto spending = std::make_shared<translate::Spending>();
        Outcome outcome = should_end() ? unfinished() : attempt(task, spending);
        outcome.spent = spending->total();
        const std::scoped_lock lock(mutex_);
        listener_(index, outcome);
    }

    [[nodiscard]] std::exception_ptr error() const { return error_; }

private:
    Outcome attempt(const Task& task, const std::shared_ptr<translate::Spending>& spending) {
        if (context_.purpose != Purpose::texts && is_too_fresh(task.source.path, context_.settings.min_age)) {
            return {.status = Status::skipped,
                    .reason = "it changed within --min-age, and may still be arriving",
                    .is_postponed = true};
        }
        try {
            return context_.purpose == Purpose::results ? run_file_job(task, context_, spending)
                   : context_.purpose == Purpose::texts ? translate_texts(task, context_, spending)
                                                        : list_paragraphs(task, context_);
        } catch (const Stopped&) {
            return unfinished();
        } catch (const RunError&) {
            return end_with(std::current_exception());
        } catch (const std::system_error& error) {
            const bool ends_the_run = concerns_the_disk(error) || is_shortage(error.code().value());
            return ends_the_run ? end_with(std::current_exception()) : failed(error);
        } catch (const std::exception& error) {
            return failed(error);
        }
    }

    /// Files under way are left to finish, since their requests are already being paid for.
    Outcome end_with(const std::exception_ptr& error) {
        const std::scoped_lock lock(mutex_);
        if (!error_) {
            error_ = error;
        }
        return unfinished();
    }

    bool should_end() {
        const std::scoped_lock lock(mutex_);
        return error_ || context_.stop.stop_requested();
    }

    static Outcome failed(const std::exception& error) { return {Status::failed, error.what()}; }

    JobContext context_;
    const Listener& listener_;
    std::mutex mutex_;
    std::exception_ptr error_;
};

}  // namespace

Outcome unfinished() {
    return {Status::unfinished, "the run stopped before this file was finished"};
}

std::exception_ptr run(std::span<const Task> tasks, const Context& context, const Listener& listener) {
    Run run(context, listener);
    run_with_company(tasks.size(), context.settings.files_at_once(), context.translator,
                     [&](std::size_t index) { run.work_on(tasks[index], index); });
    return run.error();
}

}  // namespace pdftx::batch
