#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/child_process.hpp"
#include "support/reserved_port.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::test {

/// A real redis-server on a free loopback port, ready when constructed.
class RedisServer {
public:
    /// `options` are added to its command line.
    explicit RedisServer(std::vector<std::string> options = {});

    [[nodiscard]] int port() const { return port_.number(); }
    [[nodiscard]] std::string url() const;

    /// What redis-cli prints for these arguments, without the last line end.
    std::string cli(const std::vector<std::string>& arguments) const;

    void stop();
    /// Starts it again, empty, on the same port.
    void start();
    /// It then takes connections and never answers.
    void freeze();
    void thaw();

private:
    std::vector<std::string> options_;
    TempFolder folder_;
    ReservedPort port_;
    std::optional<ChildProcess> process_;
};

}  // namespace pdftx::test
