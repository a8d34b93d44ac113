#include "support/redis_server.hpp"

#include <csignal>

namespace pdftx::test {

RedisServer::RedisServer(std::vector<std::string> options) : options_(std::move(options)) {
    start();
}

std::string RedisServer::url() const {
    return "redis://127.0.0.1:" + std::to_string(port());
}

std::string RedisServer::cli(const std::vector<std::string>& arguments) const {
    Command command{.arguments = {"redis-cli", "-h", "127.0.0.1", "-p", std::to_string(port())}};
    command.arguments.insert(command.arguments.end(), arguments.begin(), arguments.end());
    std::string output = run_process(command).output;
    return output.erase(output.find_last_not_of('\n') + 1);
}

void RedisServer::start() {
    Command command{
        .arguments = {"redis-server", "--bind", "127.0.0.1", "--port", std::to_string(port()), "--save", ""},
        .directory = folder_.path()};
    command.arguments.insert(command.arguments.end(), options_.begin(), options_.end());
    process_.emplace(command);
    std::string log;
    while (const auto line = process_->exchange("", '\n', std::chrono::seconds(60))) {
        if (line->find("Ready to accept connections") != std::string::npos) {
            return;
        }
        log += *line + '\n';
    }
    throw std::runtime_error("redis-server did not start:\n" + log + process_->errors());
}

void RedisServer::stop() {
    process_.reset();
}

void RedisServer::freeze() {
    process_->send_signal(SIGSTOP);
}

void RedisServer::thaw() {
    process_->send_signal(SIGCONT);
}

}  // namespace pdftx::test
