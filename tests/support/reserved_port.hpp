#pragma once

#include <system_error>

#include <netinet/in.h>
#include <sys/socket.h>

#include "base/descriptor.hpp"

namespace pdftx::test {

/// A loopback port that nobody else is given. It refuses connections until a server of ours listens on it.
class ReservedPort {
public:
    ReservedPort() {
        const int yes = 1;
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        if (::setsockopt(socket_.get(), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes) != 0 ||
            ::bind(socket_.get(), generic, size) != 0 || ::getsockname(socket_.get(), generic, &size) != 0) {
            throw std::system_error(errno, std::generic_category(), "cannot reserve a port");
        }
        number_ = ntohs(address.sin_port);
    }

    [[nodiscard]] int number() const { return number_; }

private:
    Descriptor socket_{::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0)};
    int number_ = 0;
};

}  // namespace pdftx::test
