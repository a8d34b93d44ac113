#include "services/remote.hpp"

#include <algorithm>
#include <fstream>

#include <fmt/format.h>

#include "base/error.hpp"
#include "base/unicode.hpp"

namespace pdftx::services {
namespace {

constexpr std::size_t longest_message = 300;

std::string advice_for(int status, const Settings& settings) {
    if (status == 401 || status == 403) {
        return key_advice(settings);
    }
    if (status == 404 || status == 405 || status / 100 == 3) {
        return "; check --endpoint";
    }
    return "";
}

bool is_control(char32_t character) {
    return character < U' ' || (character >= 0x7F && character < 0xA0);
}

/// A server's words end up in terminals and logs, and may repeat the key.
std::string fit_to_show(std::string words, const std::string& key) {
    constexpr std::string_view mask = "***";
    for (std::size_t at = words.find(key); !key.empty() && at != std::string::npos;
         at = words.find(key, at + mask.size())) {
        words.replace(at, key.size(), mask);
    }
    std::u32string characters = to_utf32(words).substr(0, longest_message);
    std::ranges::replace_if(characters, is_control, U' ');
    return to_utf8(characters);
}

/// A line break would start another header.
void require_one_line(const std::string& value, const std::string& what) {
    if (std::ranges::any_of(to_utf32(value), is_control)) {
        throw UsageError(what + " holds a line break or another control character");
    }
}

}  // namespace

std::string key_advice(const Settings& settings) {
    const std::string_view customary = key_variable_for(settings);
    return fmt::format("; check the key in PDFTX_API_KEY{}{}", customary.empty() ? "" : " or ", customary);
}

std::string bare_words(const net::Response& response) {
    const std::size_t start = response.body.find_first_not_of(" \t\r\n{}[]");
    return start == std::string::npos || response.body[start] == '<' ? ""
                                                                     : response.body.substr(0, 4 * longest_message);
}

bool may_be_billed(const net::Response& response, const net::Verdict& verdict) {
    return verdict.contact == net::Contact::sent || response.status / 100 == 2;
}

Remote::Remote(const Settings& settings, const Defaults& defaults, std::filesystem::path socket)
    : settings_(settings),
      endpoint_(settings.endpoint.empty() ? std::string(defaults.endpoint) : settings.endpoint, defaults.path),
      timeout_(settings.timeout.value_or(defaults.timeout)),
      socket_(std::move(socket)) {
    settings_.name = find_service(settings.name).name;
    require_one_line(settings.api_key, "the key");
    require_one_line(settings.region, "--region");
    if (!settings.ca_bundle.empty() && std::ifstream(settings.ca_bundle).peek() == EOF) {
        throw UsageError("--ca-bundle: cannot read certificates from " + settings.ca_bundle.string());
    }
}

net::Response Remote::send(net::Request request, const std::stop_token& stop) {
    request.timeout = std::min(request.timeout, timeout_);
    request.ca_bundle = settings_.ca_bundle;
    request.socket = socket_;
    return client_.send(request, stop);
}

std::string Remote::shown(std::string words) const {
    return fit_to_show(std::move(words), settings_.api_key);
}

net::Verdict Remote::explained(net::Verdict verdict, int status) const {
    if (verdict.action != net::Action::accept) {
        verdict.reason = fmt::format("{} at {}: {}{}", settings_.name,
                                     socket_.empty() ? endpoint_.name() : "llama-server", shown(verdict.reason),
                                     verdict.action == net::Action::stop ? advice_for(status, settings_) : "");
    }
    return verdict;
}

}  // namespace pdftx::services
