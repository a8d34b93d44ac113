// The process that opens the PDFs. It says nothing to the user: all goes to its supervisor.
#pragma once

#include "cache/crash_records.hpp"

namespace pdftx::supervise {

/// Those that this version of pdftx made.
cache::CrashRecords crash_records_in(cache::Database& database);

/// The whole life of a worker. Returns its exit code.
int live_as_worker(int socket);

}  // namespace pdftx::supervise
