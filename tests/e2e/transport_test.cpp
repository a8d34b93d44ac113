#include "harness/fixture.hpp"
#include "support/reserved_port.hpp"

namespace pdftx::test {
namespace {

/// Answers a translating request with its own texts, whether it is asked as a server or as a proxy.
HttpResponse echo(const HttpRequest& request) {
    if (!request.path.ends_with("/translate")) {
        return {.status = 404};
    }
    return {.body = nlohmann::json{{"translatedText", nlohmann::json::parse(request.body).at("q")}}.dump()};
}

struct Transport : EndToEnd {
    Transport() { add_files(1); }

    /// Writes NAME.crt, and returns a file that also holds its key.
    [[nodiscard]] std::string certify(const std::string& name, const std::string& subject) const {
        const ProcessResult made =
            run_process({.arguments = {"openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                                       "ec_paramgen_curve:P-256", "-nodes", "-subj", "/CN=" + name, "-addext",
                                       "subjectAltName=" + subject, "-keyout", name + ".key", "-out", name + ".crt"},
                         .directory = sandbox.path()});
        EXPECT_EQ(made.exit_code, 0) << made.errors;
        return sandbox.write(name + ".pem", sandbox.read(name + ".crt") + sandbox.read(name + ".key"));
    }

    const ReservedPort closed;
    const std::string closed_address = "127.0.0.1:" + std::to_string(closed.number());
};

TEST_F(Transport, TrustsAnUnknownCertificateOnlyThroughTheBundle) {
    const HttpServer server(echo, certify("ours", "IP:127.0.0.1"));
    const Finished refused = translate({"--endpoint", server.url()});
    EXPECT_EQ(refused.exit_code, 1);
    EXPECT_THAT(refused.errors, HasSubstr("--ca-bundle"));
    EXPECT_EQ(translate({"--endpoint", server.url(), "--ca-bundle", "missing.crt"}).exit_code, 2);
    EXPECT_THAT(server.requests(), IsEmpty());

    const Finished trusted = translate({"--endpoint", server.url(), "--ca-bundle", "ours.crt"});
    EXPECT_EQ(trusted.summary()["translated"], 1) << trusted;
}

TEST_F(Transport, RefusesACertificateForAnotherName) {
    const HttpServer server(echo, certify("other", "DNS:other.invalid"));
    EXPECT_EQ(translate({"--endpoint", server.url(), "--ca-bundle", "other.crt"}).exit_code, 1);
    EXPECT_THAT(server.requests(), IsEmpty());
}

TEST_F(Transport, GoesThroughTheProxyUnlessTheHostIsExempt) {
    const HttpServer proxy(echo);
    sandbox.environment = {"http_proxy=" + proxy.url()};
    EXPECT_EQ(translate({"--endpoint", "http://" + closed_address}).exit_code, 0);
    const std::size_t proxied = proxy.requests().size();
    EXPECT_THAT(proxy.requests("http://" + closed_address + "/translate"), Not(IsEmpty()));

    sandbox.environment.emplace_back("no_proxy=127.0.0.1");
    EXPECT_EQ(translate({"--to", "ja"}).exit_code, 0);
    EXPECT_EQ(proxy.requests().size(), proxied);
}

TEST_F(Transport, AProxyThatRefusesATunnelIsNamedAndNothingIsBilled) {
    const HttpServer proxy(echo);
    sandbox.environment = {"HTTPS_PROXY=" + proxy.url()};
    const Finished finished = translate({"--endpoint", "https://" + closed_address, "--give-up-after", "1s"});
    EXPECT_EQ(finished.exit_code, 1);
    EXPECT_THAT(finished.errors, HasSubstr("CONNECT"));
    EXPECT_EQ(finished.summary()["characters"], 0);
}

TEST_F(Transport, TunnelsThroughAProxy) {
    const HttpServer server(echo, certify("ours", "IP:127.0.0.1"));
    const std::string port = server.url().substr(server.url().rfind(':') + 1);
    ChildProcess proxy(
        {.arguments = {"python3", examples().parent_path().parent_path() / "tests/support/tunnel.py", port}});
    const auto next_line = [&] { return proxy.exchange("", '\n', std::chrono::minutes(1)).value_or(""); };
    sandbox.environment = {"HTTPS_PROXY=http://127.0.0.1:" + next_line()};
    EXPECT_EQ(translate({"--endpoint", "https://" + closed_address, "--ca-bundle", "ours.crt"}).exit_code, 0);
    EXPECT_THAT(next_line(), HasSubstr("CONNECT " + closed_address));
}

TEST_F(Transport, TrustsAProxyThatSpeaksTlsThroughTheBundle) {
    const HttpServer proxy(echo, certify("proxy", "IP:127.0.0.1"));
    sandbox.environment = {"http_proxy=" + proxy.url()};
    EXPECT_EQ(translate({"--endpoint", "http://" + closed_address}).exit_code, 1);
    EXPECT_EQ(translate({"--endpoint", "http://" + closed_address, "--ca-bundle", "proxy.crt"}).exit_code, 0);
}

}  // namespace
}  // namespace pdftx::test
