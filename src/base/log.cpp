#include "base/log.hpp"

#include <mutex>
#include <vector>

namespace pdftx {
namespace {

std::mutex mutex;
std::vector<const std::function<void(const Message&)>*> listeners;

}  // namespace

LogListener::LogListener(std::function<void(const Message&)> hear) : hear_(std::move(hear)) {
    const std::scoped_lock lock(mutex);
    listeners.push_back(&hear_);
}

LogListener::~LogListener() {
    const std::scoped_lock lock(mutex);
    std::erase(listeners, &hear_);
}

void log_message(const Message& message) {
    const std::scoped_lock lock(mutex);
    for (const auto* hear : listeners) {
        (*hear)(message);
    }
}

}  // namespace pdftx
