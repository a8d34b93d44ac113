// What `pdftx doctor` tries, one part of the set-up at a time.
#pragma once

#include <string>
#include <vector>

#include "config/settings.hpp"

namespace pdftx::job {

struct Check {
    std::string subject;
    bool passed = true;
    std::string finding;  ///< After a failure, it says what to do.
};

std::vector<Check> run_checks(const config::Settings& settings);

}  // namespace pdftx::job
