#include "supervise/connection.hpp"

#include <cstring>

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace pdftx::supervise {

void Connection::send(const std::string& message) noexcept {
    const std::size_t size = message.size();
    const std::string framed = std::string(reinterpret_cast<const char*>(&size), sizeof size) + message;
    const std::scoped_lock lock(sending_);
    for (std::size_t sent = 0; sent < framed.size();) {
        const ssize_t count = ::send(socket_.get(), &framed[sent], framed.size() - sent, MSG_NOSIGNAL);
        if (count < 0 && errno != EINTR) {
            return;
        }
        sent += std::max<ssize_t>(count, 0);
    }
}

std::vector<std::string> Connection::receive(std::chrono::milliseconds patience) {
    pollfd watched{.fd = socket_.get(), .events = POLLIN};
    if (::poll(&watched, 1, static_cast<int>(patience.count())) <= 0) {
        return {};
    }
    int waiting = 0;
    ::ioctl(socket_.get(), FIONREAD, &waiting);
    const std::size_t kept = unread_.size();
    unread_.resize(kept + waiting);
    if (waiting == 0 || ::recv(socket_.get(), &unread_[kept], waiting, MSG_WAITALL) != waiting) {
        socket_.close();
        return {};
    }

    std::vector<std::string> messages;
    std::size_t next = 0;
    for (std::size_t size = 0; unread_.size() - next >= sizeof size; next += sizeof size + size) {
        std::memcpy(&size, &unread_[next], sizeof size);
        if (unread_.size() - next - sizeof size < size) {
            break;
        }
        messages.push_back(unread_.substr(next + sizeof size, size));
    }
    unread_.erase(0, next);
    return messages;
}

}  // namespace pdftx::supervise
