// A user who upgrades: this build, in the home folder that the first release left. recorder/ made the recording.
#pragma once

#include "e2e/harness/fixture.hpp"
#include "support/redis_server.hpp"

namespace pdftx::test {

using nlohmann::json;

/// One of the recording's JSON files.
json recorded(const std::string& name);

std::string replaced(std::string text, std::string_view old_part, std::string_view new_part);

/// The lines of a run with --json that have all the members of `which`.
std::vector<json> lines_of(const Finished& run, const json& which);

struct Upgrade : testing::Test {
    Upgrade();

    /// With the sandbox in place of the recorded home folder.
    [[nodiscard]] std::string moved(const std::string& text) const;

    Finished run(const json& arguments, const Arguments& more = {}) const;

    /// The texts of all requests for paragraphs, and the address of any other request with a body.
    [[nodiscard]] Arguments sent() const;

    /// What the service answers to any paragraph, and hands over for a ticket.
    static constexpr const char* new_translation = "El mercado cierra temprano el último día del mes.";
    static std::string new_document() { return text_pdf({"El documento recogido."}); }

    /// Keys hold the service's endpoint, so requests to the recorded one come here as to a proxy.
    HttpServer proxy;
    Sandbox sandbox;
    const json stores;
};

}  // namespace pdftx::test
