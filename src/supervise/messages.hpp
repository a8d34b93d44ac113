// What passes between a supervisor and its worker. It is CBOR, not JSON's text, because a path need not be UTF-8.
#pragma once

#include <variant>

#include "cache/crash_records.hpp"
#include "job/work.hpp"
#include "pdftx/message.hpp"
#include "review/page_pictures.hpp"

namespace pdftx::supervise {

/// All that a worker is told, at its start.
struct Assignment {
    job::Work work;
    job::Allowance allowance;
    std::map<std::string, cache::CrashRecord> culprits;  ///< This run's, by the SHA-256 of the source.
    std::filesystem::path inspected;                     ///< If set, it does this in place of any task.
    std::vector<review::PageToShow> pages_to_show;       ///< Likewise.
};

struct Upload {
    std::string key;
    bool may_be_billed = false;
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
};

struct Output {
    std::string text;
};

/// The last word of a worker that did not crash.
struct Finished {
    enum class Error : std::uint8_t { none, usage, quota, file, other };

    Error error = Error::none;
    std::string reason;
    int signal = 0;  ///< That interrupted it.
};

/// An account is sent before a request is, and again once its cost is known.
using Report = std::variant<job::Figures, translate::Budget::Account, Upload, Message, FileOpened, Computing, FileEnded,
                            Output, Finished>;

std::string encode(const Assignment& assignment);
std::string encode(const Report& report);
Assignment decode_assignment(const std::string& bytes);
Report decode_report(const std::string& bytes);

}  // namespace pdftx::supervise
