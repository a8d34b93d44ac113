#include "cli/interruption.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

#include <semaphore.h>
#include <unistd.h>

#include "cli/exit_code.hpp"

namespace pdftx::cli {
namespace {

/// `timeout` and service managers signal both a process and its group: that is one request, not two.
constexpr std::time_t seconds_of_one_request = 2;

// A handler can reach nothing but globals, and can wake a thread by little but a POSIX semaphore.
std::atomic<int> first_signal = 0;
std::atomic<std::time_t> first_time = 0;
sem_t wake_up;

void on_signal(int signal) {
    const std::time_t now = std::time(nullptr);
    if (std::time_t first = 0; first_time.compare_exchange_strong(first, now)) {
        first_signal = signal;
        ::sem_post(&wake_up);
    } else if (now - first >= seconds_of_one_request) {
        ::_exit(exit_code::after_signal(signal));
    }
}

void handle_with(void (*handler)(int)) {
    std::signal(SIGINT, handler);
    std::signal(SIGTERM, handler);
}

}  // namespace

Interruption::Interruption() {
    ::sem_init(&wake_up, 0, 0);
    handle_with(on_signal);
}

std::stop_token Interruption::token() {
    watcher_ = std::jthread([this] {
        while (::sem_wait(&wake_up) != 0) {
        }
        stop_.request_stop();
    });
    if (signal() != 0) {
        stop_.request_stop();
    }
    return stop_.get_token();
}

void Interruption::stop_watching() {
    ::sem_post(&wake_up);
    watcher_ = {};
}

Interruption::~Interruption() {
    handle_with(SIG_DFL);
    stop_watching();
}

int Interruption::signal() const {
    return first_signal;
}

}  // namespace pdftx::cli
