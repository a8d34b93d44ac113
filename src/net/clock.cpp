#include "net/clock.hpp"

#include "base/error.hpp"

namespace pdftx::net {
namespace {

class RealClock final : public Clock {
public:
    [[nodiscard]] Time now() const override { return std::chrono::steady_clock::now(); }

    void wait_until(std::condition_variable_any& changed, std::unique_lock<std::mutex>& lock, Time deadline,
                    const std::stop_token& stop, const std::function<bool()>& ready) override {
        if (deadline == Time::max()) {
            changed.wait(lock, stop, ready);
        } else {
            changed.wait_until(lock, stop, deadline, ready);
        }
    }
};

}  // namespace

void Clock::sleep_for(Duration duration, const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any never_changed;
    std::unique_lock lock(mutex);
    wait_until(never_changed, lock, now() + duration, stop, [] { return false; });
    if (stop.stop_requested()) {
        throw Stopped();
    }
}

Clock& real_clock() {
    static RealClock clock;
    return clock;
}

}  // namespace pdftx::net
