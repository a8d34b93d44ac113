#pragma once

#include <optional>
#include <string>

#include "base/child_process.hpp"
#include "support/reserved_port.hpp"
#include "support/temp_folder.hpp"

namespace pdftx::test {

/// A real nginx on a free loopback port, ready when constructed. It passes `rate` requests ("20r/s") on to `upstream`,
/// and answers the rest with `refusal`.
class LimitingNginx {
public:
    LimitingNginx(const std::string& upstream, const std::string& rate, int refusal);

    [[nodiscard]] std::string url() const { return "http://" + address(); }

private:
    [[nodiscard]] std::string address() const { return "127.0.0.1:" + std::to_string(port_.number()); }

    TempFolder folder_;
    ReservedPort port_;
    std::optional<ChildProcess> process_;
};

}  // namespace pdftx::test
