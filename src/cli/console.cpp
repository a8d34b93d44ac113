#include "cli/console.hpp"

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <sstream>
#include <utility>

#include <fmt/chrono.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace pdftx::cli {
namespace {

constexpr std::size_t usual_columns = 80;

bool errors_go_to_a_terminal() {
    const char* kind = std::getenv("TERM");
    return ::isatty(STDERR_FILENO) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

std::size_t terminal_columns() {
    winsize size = {};
    return ::ioctl(STDERR_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col > 0 ? size.ws_col : usual_columns;
}

bool write(std::FILE* stream, std::string_view text) {
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() && std::fflush(stream) == 0;
}

}  // namespace

std::string printable(std::string_view text) {
    std::u32string result;
    for (const char32_t character : to_utf32(text)) {
        if (character < U' ' || (character >= 0x7F && character <= 0x9F)) {
            result += to_utf32(fmt::format("\\x{:02x}", static_cast<unsigned>(character)));
        } else {
            result += character;
        }
    }
    return to_utf8(result);
}

Console::Console()
    : is_terminal_(errors_go_to_a_terminal()), listener_([this](const Message& message) { show(message); }) {}

void Console::show(const Message& message) {
    using enum Message::Level;
    const std::string text = (message.level == error     ? "error: "
                              : message.level == warning ? "warning: "
                                                         : "") +
                             message.text;
    if (message.level >= least_level_) {
        say(text);
    }
    if (log_.is_open()) {
        log(printable(text));
    }
}

void Console::print(std::string_view text) {
    const std::scoped_lock lock(mutex_);
    erase_status();
    // A reader such as `head` closes the pipe because it has what it wants.
    if (!write(stdout, text) && errno != EPIPE) {
        output_error_ = std::error_code(errno, std::generic_category());
    }
    draw_status();
}

std::error_code Console::output_error() {
    const std::scoped_lock lock(mutex_);
    return output_error_;
}

void Console::say(std::string_view message) {
    const std::string line = "pdftx: " + printable(message) + "\n";
    const std::scoped_lock lock(mutex_);
    erase_status();
    write(stderr, line);
    draw_status();
}

void Console::open_log(const std::filesystem::path& file) {
    std::error_code shows_on_opening;
    std::filesystem::create_directories(file.parent_path(), shows_on_opening);
    log_file_ = file;
    log_.open(file, std::ios::app);
    if (!log_) {
        throw UsageError("the log file " + file.string() + " cannot be written: " +
                         std::generic_category().message(errno) + "; --log-file names another");
    }
}

void Console::log(std::string_view lines) {
    std::unique_lock lock(mutex_);
    std::istringstream input{std::string(lines)};
    for (std::string line; log_.is_open() && std::getline(input, line);) {
        // One write a line, so that runs can share the file.
        log_ << fmt::format("{:%FT%TZ} [{}] {}\n", fmt::gmtime(std::time(nullptr)), ::getpid(), line) << std::flush;
    }
    if (!log_) {
        const std::string cause = std::generic_category().message(errno);
        log_.clear();  // There may be room again later.
        if (!std::exchange(has_lost_log_lines_, true)) {
            lock.unlock();
            say("warning: the log file " + log_file_.string() + " cannot be written: " + cause + "; the run goes on");
        }
    }
}

void Console::show_status(std::string text) {
    const std::scoped_lock lock(mutex_);
    if (!is_terminal_ || text == status_) {
        return;
    }
    if (text.empty()) {
        erase_status();
    }
    status_ = std::move(text);
    draw_status();
}

void Console::erase_status() const {
    if (!status_.empty()) {
        write(stderr, "\r\x1b[K");
    }
}

void Console::draw_status() const {
    // A line that reached the last column would wrap, and could no longer be erased.
    if (!status_.empty()) {
        write(stderr, "\r" + status_.substr(0, terminal_columns() - 1) + "\x1b[K");
    }
}

}  // namespace pdftx::cli
