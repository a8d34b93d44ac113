#include "supervise/worker.hpp"

#include <csignal>
#include <cstdio>
#include <ctime>

#include <sys/prctl.h>

#include "base/error.hpp"
#include "base/log.hpp"
#include "job/inspect.hpp"
#include "supervise/file_watch.hpp"
#include "supervise/interruption.hpp"

namespace pdftx::supervise {
namespace {

using std::chrono::milliseconds;
using Tell = std::function<void(const Report&)>;

milliseconds cpu_time_of_this_thread() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::ceil<milliseconds>(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
}

/// So that the supervisor does not take a lack of memory for a crash, and hold it against a file.
[[noreturn]] void end_for_uncaught_error() {
    try {
        if (const std::exception_ptr error = std::current_exception()) {
            std::rethrow_exception(error);
        }
    } catch (const std::bad_alloc&) {
        ::_exit(exit_code_without_memory);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "pdftx: internal error: %s\n", error.what());
    }
    std::abort();
}

class ReportingMonitor final : public batch::FileMonitor {
public:
    ReportingMonitor(const Assignment& assignment, cache::Database& database, const Tell& tell)
        : assignment_(assignment),
          settings_(config::to_settings(assignment.work.choices)),
          records_(crash_records_in(database)),
          tell_(tell) {}

    void admit(const batch::Task& task, const std::string& source_sha256) override {
        refuse_a_culprit(source_sha256);
        tell_(FileOpened{index_of(task), source_sha256, ::gettid(), cpu_time_of_this_thread()});
    }

    void computing(const batch::Task& task, bool is_computing) noexcept override {
        tell_(Computing{index_of(task), is_computing});
    }

private:
    [[nodiscard]] std::size_t index_of(const batch::Task& task) const { return &task - assignment_.work.tasks.data(); }

    void refuse_a_culprit(const std::string& sha256) {
        const FileLimits limits(settings_);
        if (const auto found = assignment_.culprits.find(sha256);
            found != assignment_.culprits.end() && !limits.would_allow(found->second)) {
            throw FileError(found->second.reason);
        }
        const std::optional<cache::CrashRecord> record = records_.find(sha256);
        if (!record) {
            return;
        }
        if (!settings_.retries_crashed && !limits.would_allow(*record)) {
            throw FileError(record->reason + " in an earlier run; --retry-crashed tries it again");
        }
        if (!settings_.dry_run) {
            records_.forget(sha256);
        }
    }

    const Assignment& assignment_;
    config::Settings settings_;
    cache::CrashRecords records_;
    const Tell& tell_;
};

void carry_out(Assignment assignment, const std::stop_token& stop, const Tell& tell) {
    if (!assignment.inspected.empty() || !assignment.pages_to_show.empty()) {
        tell(FileOpened{.thread = ::gettid()});
        tell(Computing{.is_computing = true});
        const auto print = [&](const std::string& line) { tell(Output{line}); };
        assignment.inspected.empty() ? review::draw_pages(assignment.pages_to_show, print)
                                     : job::inspect(assignment.inspected, assignment.work, print);
        return;
    }
    const job::WorkListener listener{
        .on_figures = tell,
        .on_file = [&](std::size_t task, const batch::Outcome& outcome) { tell(FileEnded{task, outcome}); },
        .on_spending = tell,
        .on_upload = [&](const std::string& key, bool may_be_billed) { tell(Upload{key, may_be_billed}); },
        .make_monitor =
            [&](cache::Database& database) { return std::make_unique<ReportingMonitor>(assignment, database, tell); }};
    job::do_work(assignment.work, assignment.allowance, listener, stop);
}

}  // namespace

cache::CrashRecords crash_records_in(cache::Database& database) {
    return {database, PDFTX_VERSION};
}

int live_as_worker(int socket) {
    ::prctl(PR_SET_PDEATHSIG, SIGKILL);
    ::prctl(PR_SET_NAME, "pdftx");
    std::set_terminate(end_for_uncaught_error);
    const Interruption interruption;
    Connection supervisor{Descriptor(socket)};
    // The supervisor waits for this, so it cannot have left an assignment and died before its death would end us.
    supervisor.send({});
    std::vector<std::string> received;
    while (received.empty() && supervisor.is_open()) {
        received = supervisor.receive(std::chrono::hours(1));
    }
    if (received.empty()) {
        return EXIT_FAILURE;
    }

    const Tell tell = [&](const Report& report) { supervisor.send(encode(report)); };
    const LogListener messages(tell);
    using enum Finished::Error;
    Finished finished;
    try {
        carry_out(decode_assignment(std::exchange(received.front(), {})), interruption.token(), tell);
    } catch (const UsageError& error) {
        finished = {usage, error.what()};
    } catch (const QuotaError& error) {
        finished = {quota, error.what()};
    } catch (const FileError& error) {
        finished = {file, error.what()};
    } catch (const std::exception& error) {
        finished = {other, error.what()};
    }
    finished.signal = interruption.signal();
    tell(finished);
    return EXIT_SUCCESS;
}

}  // namespace pdftx::supervise
