// What OCR read on a page. It costs no money, so it stays on this machine.
#pragma once

#include <optional>

#include "cache/database.hpp"

namespace pdftx::cache {

/// Thread-safe.
class Recognitions {
public:
    explicit Recognitions(Database& database) : database_(database) {}

    std::optional<std::string> find(const std::string& key);
    void store(const std::string& key, const std::string& words);

private:
    Database& database_;
};

}  // namespace pdftx::cache
