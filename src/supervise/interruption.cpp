#include "supervise/interruption.hpp"

#include <csignal>

#include <unistd.h>

namespace pdftx::supervise {
namespace {

using Clock = std::chrono::steady_clock;

/// `timeout` and service managers signal both a process and its group: that is one request, not two.
constexpr std::chrono::milliseconds length_of_one_request{1500};

}  // namespace

Interruption::Interruption() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    // A blocked signal arrives even if it is ignored, as nohup has this one.
    if (struct sigaction inherited = {};
        ::sigaction(SIGHUP, nullptr, &inherited) == 0 && inherited.sa_handler != SIG_IGN) {
        sigaddset(&signals, SIGHUP);
    }
    ::pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    watcher_ = std::jthread([this, signals](const std::stop_token& done) {
        Clock::time_point first;
        for (int signal = 0; ::sigwait(&signals, &signal) == 0 && !done.stop_requested();) {
            if (first == Clock::time_point()) {
                first = Clock::now();
                take(signal);
            } else if (signal != SIGHUP && Clock::now() - first >= length_of_one_request) {
                ::_exit(exit_code_after(signal));
            }
        }
    });
}

Interruption::~Interruption() {
    // Another signal may end the thread before it is woken, but its handle holds until it is joined.
    watcher_.request_stop();
    ::pthread_kill(watcher_.native_handle(), SIGINT);
}

void Interruption::take(int signal) {
    int none = 0;
    signal_.compare_exchange_strong(none, signal);
    stop_.request_stop();
}

}  // namespace pdftx::supervise
