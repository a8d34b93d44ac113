// The input is a reply's headers, one `name:value` a line.
#include <sstream>

#include "net/rate_headers.hpp"
#include "target.hpp"

using namespace pdftx;
using test::require;

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    net::Response response;
    std::istringstream lines{std::string(test::as_text(data, size))};
    for (std::string name, value; std::getline(lines, name, ':') && std::getline(lines, value);) {
        response.headers[name] = value;
    }
    const auto is_sane = [](net::Duration wait) { return wait.count() >= 0 && wait <= std::chrono::years(1); };
    require(is_sane(net::requested_wait(response).value_or(net::Duration{})), "a wait is from nothing to a year");
    for (const int status : {200, 429}) {
        response.status = status;
        const auto allowance = net::stated_allowance(response).value_or(net::Allowance{});
        require(allowance.remaining >= 0 && is_sane(allowance.reset_in), "an allowance is in range");
    }
    return 0;
}
