#include "support/nginx.hpp"

namespace pdftx::test {

LimitingNginx::LimitingNginx(const std::string& upstream, const std::string& rate, int refusal) {
    std::string config = "daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}\n";
    config += "http { access_log off;\n";
    for (const char* kind : {"client_body", "proxy", "fastcgi", "uwsgi", "scgi"}) {
        config.append(kind).append("_temp_path temp;\n");
    }
    config += "limit_req_zone $server_port zone=all:1m rate=" + rate + ";\n";
    config += "limit_req_status " + std::to_string(refusal) + "; limit_req_log_level info;\n";
    config +=
        "server { listen " + address() + "; location / { limit_req zone=all; proxy_pass " + upstream + "; } } }\n";
    folder_.write("nginx.conf", config);

    // It logs to standard error only, and Debian keeps it outside an ordinary user's PATH.
    process_.emplace(
        Command{.arguments = {"sh", "-c", "PATH=$PATH:/usr/sbin exec nginx -p . -e stderr -c nginx.conf 2>&1"},
                .directory = folder_.path()});
    std::string log;
    while (const auto line = process_->exchange("", '\n', std::chrono::seconds(60))) {
        // By this line of its start-up, it is listening.
        if (line->find("getrlimit") != std::string::npos) {
            return;
        }
        log += *line + '\n';
    }
    throw std::runtime_error("nginx did not start:\n" + log);
}

}  // namespace pdftx::test
