// Messages come from deep inside every module, so they go to whoever listens in this process.
#pragma once

#include <functional>

#include <fmt/core.h>

#include "pdftx/message.hpp"

namespace pdftx {

/// While it lives, it hears every message, from one thread at a time. `hear` must not log.
class LogListener {
public:
    explicit LogListener(std::function<void(const Message&)> hear);
    LogListener(const LogListener&) = delete;
    LogListener& operator=(const LogListener&) = delete;
    ~LogListener();

private:
    std::function<void(const Message&)> hear_;
};

void log_message(const Message& message);

template <typename... Values>
void log_debug(fmt::format_string<Values...> format, Values&&... values) {
    log_message({Message::Level::debug, fmt::format(format, std::forward<Values>(values)...)});
}

template <typename... Values>
void log_info(fmt::format_string<Values...> format, Values&&... values) {
    log_message({Message::Level::info, fmt::format(format, std::forward<Values>(values)...)});
}

template <typename... Values>
void log_warning(fmt::format_string<Values...> format, Values&&... values) {
    log_message({Message::Level::warning, fmt::format(format, std::forward<Values>(values)...)});
}

template <typename... Values>
void log_error(fmt::format_string<Values...> format, Values&&... values) {
    log_message({Message::Level::error, fmt::format(format, std::forward<Values>(values)...)});
}

}  // namespace pdftx
