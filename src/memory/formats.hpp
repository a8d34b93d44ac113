#pragma once

#include <functional>
#include <string>

namespace pdftx::memory {

/// An entry as its file has it. The language is empty if the file does not say.
struct Found {
    std::string source;
    std::string target;
    std::string language;
    int line = 0;
};

using Take = std::function<void(Found)>;

/// Both throw UsageError.
void read_csv(std::string_view text, const Take& take);
void read_xml(std::string_view text, const Take& take);

}  // namespace pdftx::memory
