#pragma once

#include <map>
#include <string>

#include "pdftx/results.hpp"

namespace pdftx::cli {

/// Logs how each file ended. A remark that many files share would bury the failures, so it is soon only counted.
class FileLog {
public:
    explicit FileLog(bool names_every_file) : names_every_file_(names_every_file) {}

    void add(const FileResult& file);

    /// Says how many files each remark was held back for.
    void sum_up() const;

private:
    void remark(const std::string& path, const std::string& words);

    bool names_every_file_;
    std::map<std::string, std::size_t> files_by_remark_;
};

}  // namespace pdftx::cli
