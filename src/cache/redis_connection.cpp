#include "cache/redis_connection.hpp"

#include <csignal>

#include <hiredis/hiredis.h>
#include <poll.h>

namespace pdftx::cache {
namespace {

/// hiredis writes with write(), so a server that hangs up would end the process with SIGPIPE.
class BrokenPipeGuard {
public:
    BrokenPipeGuard() {
        sigemptyset(&pipe_);
        sigaddset(&pipe_, SIGPIPE);
        pthread_sigmask(SIG_BLOCK, &pipe_, &previous_);
    }
    BrokenPipeGuard(const BrokenPipeGuard&) = delete;
    BrokenPipeGuard& operator=(const BrokenPipeGuard&) = delete;
    ~BrokenPipeGuard() {
        const timespec no_wait{};
        sigtimedwait(&pipe_, nullptr, &no_wait);
        pthread_sigmask(SIG_SETMASK, &previous_, nullptr);
    }

private:
    sigset_t pipe_{};
    sigset_t previous_{};
};

timeval to_timeval(std::chrono::microseconds duration) {
    return {.tv_sec = duration.count() / std::micro::den, .tv_usec = duration.count() % std::micro::den};
}

}  // namespace

RedisConnection::RedisConnection(const RedisAddress& address, std::chrono::milliseconds timeout)
    : context_(redisConnectWithTimeout(address.host.c_str(), address.port, to_timeval(timeout)), redisFree) {
    if (!context_) {
        throw std::bad_alloc();
    }
    if (context_->err != 0 || redisSetTimeout(context_.get(), to_timeval(timeout)) != REDIS_OK) {
        throw RedisFailure(context_->errstr);
    }
    log_in(address);
}

RedisReplies RedisConnection::send(std::span<const Redis::Command> commands) {
    const BrokenPipeGuard guard;
    for (const Redis::Command& command : commands) {
        queue(command);
    }
    RedisReplies replies;
    while (replies.values.size() < commands.size()) {
        receive(replies);
    }
    return replies;
}

bool RedisConnection::is_stale() const {
    pollfd socket{.fd = context_->fd, .events = POLLIN};
    return ::poll(&socket, 1, 0) != 0;
}

void RedisConnection::log_in(const RedisAddress& address) {
    const auto demand = [this](const Redis::Command& command) {
        if (const RedisReplies replies = send({&command, 1}); !replies.error.empty()) {
            throw RedisFailure(replies.error);
        }
    };
    if (!address.user.empty()) {
        demand({"AUTH", address.user, address.password});
    } else if (!address.password.empty()) {
        demand({"AUTH", address.password});
    }
    if (address.database != 0) {
        demand({"SELECT", std::to_string(address.database)});
    }
}

void RedisConnection::queue(const Redis::Command& command) {
    std::vector<const char*> words;
    std::vector<std::size_t> lengths;
    for (const std::string& word : command) {
        words.push_back(word.data());
        lengths.push_back(word.size());
    }
    if (redisAppendCommandArgv(context_.get(), static_cast<int>(words.size()), words.data(), lengths.data()) !=
        REDIS_OK) {
        throw RedisFailure(context_->errstr);
    }
}

void RedisConnection::receive(RedisReplies& replies) {
    void* received = nullptr;
    if (redisGetReply(context_.get(), &received) != REDIS_OK || received == nullptr) {
        throw RedisFailure(context_->err == REDIS_ERR_IO && errno == EAGAIN ? "no answer in time" : context_->errstr);
    }
    const std::unique_ptr<redisReply, void (*)(void*)> reply(static_cast<redisReply*>(received), freeReplyObject);
    Redis::Reply& value = replies.values.emplace_back();
    if (reply->type == REDIS_REPLY_STRING || reply->type == REDIS_REPLY_STATUS) {
        value.emplace(reply->str, reply->len);
    } else if (reply->type == REDIS_REPLY_INTEGER) {
        value = std::to_string(reply->integer);
    } else if (reply->type == REDIS_REPLY_ERROR) {
        replies.error.assign(reply->str, reply->len);
        if (replies.error.starts_with("CROSSSLOT") || replies.error.starts_with("MOVED") ||
            replies.error.starts_with("CLUSTERDOWN")) {
            throw RedisFailure("it is a Redis Cluster, which pdftx cannot use; name a single server with --redis");
        }
    }
}

}  // namespace pdftx::cache
