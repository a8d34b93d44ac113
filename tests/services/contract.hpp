// What the contract suite needs to know of a text service's protocol. A new service is one more entry in `contracts`.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "net/verdict.hpp"
#include "support/http_server.hpp"

namespace pdftx::test {

/// The suite gives every service these.
constexpr const char* contract_key = "s3cret-key";
constexpr const char* contract_app_id = "2015063000000001";
constexpr const char* contract_region = "westeurope";

using Texts = std::vector<std::string>;

struct ErrorRow {
    HttpResponse response;
    net::Action action;
    std::string reason_holds;
};

struct LanguageRow {
    std::string from;
    std::string to;
    std::string on_the_wire;  ///< Part of what `languages_in` gives.
};

struct Contract {
    std::string name;
    std::string path;  ///< Of the translating request, below the endpoint.

    /// The texts of a request, as they are spelt on the wire.
    std::function<Texts(const HttpRequest&)> texts_in;

    /// The reply that gives these as the request's translations.
    std::function<HttpResponse(const HttpRequest&, const Texts&)> reply_with;

    /// Whether it carries the key, and all else that the protocol demands.
    std::function<bool(const HttpRequest&)> is_well_formed;

    std::function<std::string(const HttpRequest&)> languages_in;
    std::vector<LanguageRow> languages;

    /// How a bad key is refused, with these words as the message.
    std::function<HttpResponse(const std::string& words)> bad_key;

    /// For a batch of two, from English as named by the user. The rows that all services share are in the suite.
    std::vector<ErrorRow> errors;
};

std::vector<Contract> contracts();

}  // namespace pdftx::test
