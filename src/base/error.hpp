// Errors are sorted by how much they end: one file, or the run. Messages are written for the user.
#pragma once

#include "pdftx/error.hpp"

namespace pdftx {

/// This file cannot be translated; the batch goes on. The message does not repeat the file's name.
struct FileError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The run cannot work: a bad key, an unreachable service, a full disk.
struct RunError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The service's quota is spent. The same command resumes later.
struct QuotaError : RunError {
    using RunError::RunError;
};

/// A stop was requested through a std::stop_token.
struct Stopped : std::runtime_error {
    Stopped() : std::runtime_error("the run was stopped") {}
};

}  // namespace pdftx
