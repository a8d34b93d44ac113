#include "supervise/follow_worker.hpp"

#include <csignal>

#include <fmt/core.h>

#include "base/error.hpp"
#include "job/time_limit.hpp"

namespace pdftx::supervise {
namespace {

using Clock = std::chrono::steady_clock;

/// A file inside a PDF library hears no request to stop. It gets this long to come out.
constexpr std::chrono::seconds patience_with_cpu_work{5};

void throw_error_of(const Finished& finished, const ProcessEnd& end) {
    switch (finished.error) {
        case Finished::Error::usage:
            throw UsageError(finished.reason);
        case Finished::Error::quota:
            throw QuotaError(finished.reason);
        case Finished::Error::file:
            throw FileError(finished.reason);
        case Finished::Error::other:
            throw RunError(finished.reason);
        case Finished::Error::none:
            // As when a sanitizer finds a leak.
            if (end.exit_code != 0) {
                throw RunError(fmt::format("the worker process did its work, but ended with code {}", end.exit_code));
            }
    }
}

int interruption_of(const std::optional<Finished>& finished, const ProcessEnd& end) {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
        if (end.exit_code == Interruption::exit_code_after(signal)) {
            return signal;
        }
    }
    return finished ? finished->signal : 0;
}

}  // namespace

std::optional<Incident> follow_worker(const Assignment& assignment, Interruption* interruption,
                                      const std::function<void(const Report&)>& hear) {
    WorkerProcess worker;
    const std::stop_callback pass_on(interruption != nullptr ? interruption->token() : std::stop_token(),
                                     [&] { worker.send_signal(interruption->signal()); });
    Connection& connection = worker.connection();
    FileWatch files(FileLimits(config::to_settings(assignment.work.choices)));
    std::optional<Incident> breach;
    std::optional<Finished> finished;
    const std::optional<Clock::time_point>& deadline = assignment.allowance.deadline;
    Clock::time_point last_moment =
        deadline ? std::max(*deadline + job::grace_for_replies, Clock::now()) + patience_with_cpu_work
                 : Clock::time_point::max();
    while (connection.is_open()) {
        if (interruption != nullptr && interruption->signal() != 0) {
            last_moment = std::min(last_moment, Clock::now() + patience_with_cpu_work);
        }
        files.measure(worker);
        for (const std::string& message : connection.receive(FileWatch::interval)) {
            if (message.empty()) {
                connection.send(encode(assignment));
            } else if (const Report report = decode_report(message);
                       const auto* last = std::get_if<Finished>(&report)) {
                finished = *last;
            } else {
                files.hear(report);
                hear(report);
            }
        }
        if (!breach && !finished && connection.is_open()) {
            breach = files.breach();
            if (!breach && Clock::now() >= last_moment) {
                breach = files.stragglers();
            }
            if (breach) {
                worker.send_signal(SIGKILL);
            }
        }
    }
    const ProcessEnd end = worker.wait();
    // A signal that reached only the worker is meant for the run.
    if (const int signal = interruption_of(finished, end); signal != 0 && interruption != nullptr) {
        interruption->take(signal);
    }
    if (finished) {
        throw_error_of(*finished, end);
        return std::nullopt;
    }
    return breach ? breach : files.crash(end);
}

}  // namespace pdftx::supervise
