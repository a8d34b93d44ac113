// What a worker process tells its supervisor. Both are the same program, so plain values travel as their bytes.
#pragma once

#include <variant>

#include "cli/summary.hpp"

namespace pdftx::cli::news {

/// The caches are open. Sent again whenever the figures may have changed.
struct Status {
    Figures figures;
};

/// Sent before a request is, and again once its cost is known.
struct Spending {
    translate::Budget::Account account;
};

struct Upload {
    std::string key;
    bool may_be_billed = false;
};

struct Message {
    int level = 0;
    std::string text;
};

struct FileOpened {
    std::size_t task = 0;
    std::string sha256;
    int thread = 0;
    std::chrono::milliseconds earlier_cpu_time{};  ///< The thread's, on other files.
};

struct Computing {
    std::size_t task = 0;
    bool is_computing = false;
};

struct FileEnded {
    std::size_t task = 0;
    batch::Outcome outcome;
    Figures figures;
};

/// The last word of a worker that did not crash.
struct Finished {
    enum class Error : std::uint8_t { none, usage, quota, other };

    Error error = Error::none;
    std::string reason;
    int signal = 0;  ///< That interrupted it.
};

using Item = std::variant<Status, Spending, Upload, Message, FileOpened, Computing, FileEnded, Finished>;

std::string encode(Item item);
Item decode(std::string_view bytes);

}  // namespace pdftx::cli::news
