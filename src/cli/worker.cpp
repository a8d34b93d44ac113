#include "cli/worker.hpp"

#include <ctime>

#include "base/log.hpp"
#include "cli/file_watch.hpp"
#include "cli/machinery.hpp"
#include "cli/news.hpp"
#include "cli/periodic.hpp"
#include "pdftx/error.hpp"

namespace pdftx::cli {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds status_interval{200};

void tell(Outbox& outbox, news::Item item) {
    outbox.send(news::encode(std::move(item)));
}

milliseconds cpu_time_of_this_thread() {
    timespec time{};
    ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
    return std::chrono::ceil<milliseconds>(std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec));
}

class Informant final : public batch::FileMonitor {
public:
    Informant(const Assignment& assignment, const RunRecord& record, cache::Database& database, Outbox& outbox)
        : assignment_(assignment), record_(record), culprits_(culprits_in(database)), outbox_(outbox) {}

    [[nodiscard]] std::size_t index_of(const batch::Task& task) const { return &task - assignment_.tasks.data(); }

    [[nodiscard]] bool wants(const batch::Task& task) const override {
        return assignment_.only ? index_of(task) == *assignment_.only : !assignment_.have_ended[index_of(task)];
    }

    void admit(const batch::Task& task, const std::string& source_sha256) override {
        refuse_a_culprit(source_sha256);
        tell(outbox_, news::FileOpened{index_of(task), source_sha256, ::gettid(), cpu_time_of_this_thread()});
    }

    void computing(const batch::Task& task, bool is_computing) noexcept override {
        tell(outbox_, news::Computing{index_of(task), is_computing});
    }

private:
    void refuse_a_culprit(const std::string& sha256) {
        const Settings& settings = assignment_.settings;
        const FileLimits limits(settings);
        if (const auto found = record_.culprits.find(sha256);
            found != record_.culprits.end() && !limits.would_allow(found->second)) {
            throw FileError(found->second.reason);
        }
        const std::optional<cache::CrashRecord> culprit = culprits_.find(sha256);
        if (!culprit) {
            return;
        }
        if (!settings.retries_crashed && !limits.would_allow(*culprit)) {
            throw FileError(culprit->reason + " in an earlier run; --retry-crashed tries it again");
        }
        if (!settings.dry_run) {
            culprits_.forget(sha256);
        }
    }

    const Assignment& assignment_;
    const RunRecord& record_;
    cache::CrashRecords culprits_;
    Outbox& outbox_;
};

batch::Settings batch_settings(const Settings& settings, const Provision& provision) {
    return {.from = settings.from,
            .service = provision.service.provider().identity(),
            .glossaries = provision.glossaries,
            .passwords = provision.passwords,
            .shares_locked_text = settings.shares_locked_text,
            .skipped = settings.skipped,
            .font = settings.font,
            .jobs = settings.jobs,
            .max_concurrent = settings.max_concurrent,
            .force = settings.force,
            .min_age = settings.min_age};
}

std::optional<milliseconds> time_left(const RunRecord& record) {
    if (!record.deadline) {
        return std::nullopt;
    }
    return std::chrono::ceil<milliseconds>(*record.deadline - std::chrono::steady_clock::now());
}

void translate(const Assignment& assignment, const RunRecord& record, Interruption& interruption, Outbox& outbox) {
    const TimeLimit time_limit(time_left(record), interruption.token());
    translate::Budget budget(record.max_characters, record.characters_spent,
                             [&](const translate::Budget::Account& account) { tell(outbox, news::Spending{account}); });
    const translate::Uploads uploads{record.uploads, [&](const std::string& key, bool may_be_billed) {
                                         tell(outbox, news::Upload{key, may_be_billed});
                                     }};
    Machinery machinery(assignment.settings, assignment.provision, budget, uploads, time_limit);
    Informant informant(assignment, record, machinery.database(), outbox);
    batch::Parts parts = machinery.parts();
    parts.monitor = &informant;

    const auto tell_status = [&] { tell(outbox, news::Status{machinery.figures()}); };
    tell_status();
    std::jthread ticker = every(status_interval, tell_status);
    const std::exception_ptr error =
        batch::run(assignment.tasks, batch_settings(assignment.settings, assignment.provision), parts,
                   time_limit.wind_down(), [&](const batch::Task& task, const batch::Outcome& outcome) {
                       tell(outbox, news::FileEnded{informant.index_of(task), outcome, machinery.figures()});
                   });
    ticker = {};
    tell_status();
    if (error) {
        std::rethrow_exception(error);
    }
}

}  // namespace

cache::CrashRecords culprits_in(cache::Database& database) {
    return {database, PDFTX_VERSION};
}

void work(const Assignment& assignment, const RunRecord& record, Interruption& interruption, Outbox& outbox) {
    using enum news::Finished::Error;
    const LogListener to_supervisor(
        [&](const Message& message) { tell(outbox, news::Message{static_cast<int>(message.level), message.text}); });
    news::Finished finished;
    try {
        translate(assignment, record, interruption, outbox);
    } catch (const UsageError& error) {
        finished = {usage, error.what()};
    } catch (const QuotaError& error) {
        finished = {quota, error.what()};
    } catch (const std::exception& error) {
        finished = {other, error.what()};
    }
    // A worker ends without unwinding, and the service may have programs to end.
    assignment.provision.service = {};
    finished.signal = interruption.signal();
    interruption.stop_watching();
    tell(outbox, std::move(finished));
}

}  // namespace pdftx::cli
