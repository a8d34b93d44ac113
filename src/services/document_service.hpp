// A service that takes a whole PDF and gives a whole PDF. The upload is what costs money, so it yields a ticket
// that is saved at once, and everything after it can be repeated from the ticket.
#pragma once

#include <filesystem>

#include "services/service.hpp"

namespace pdftx::services {

struct Order {
    std::filesystem::path file;
    std::optional<text::Language> from;  ///< Nothing: the service detects it.
    text::Language to;
};

struct Receipt {
    net::Verdict verdict;
    std::string ticket;          ///< Whatever the service needs to hand over the result.
    bool may_be_billed = false;  ///< Then the document is not sent again in this run.
};

struct Collection {
    net::Verdict verdict;
    std::optional<net::Duration> ask_again_in;  ///< With `accept`: the result is not ready.
    bool ticket_is_spent = false;               ///< With `fail`: the service has said that it will never be.
    bool may_have_expired = false;  ///< With `fail`: if the ticket is from an earlier run, uploading again will help.
    bool is_free = false;           ///< With `fail`: the service does not bill the document.
};

/// Thread-safe. Each call is one attempt, made under a permit, and throws Stopped.
class DocumentService : public Provider {
public:
    /// What a document with this much text is billed as.
    [[nodiscard]] virtual std::size_t billed_characters(std::size_t characters) const { return characters; }

    /// Why a document is too large to send.
    [[nodiscard]] virtual std::optional<std::string> objection_to_size(std::uintmax_t /*bytes*/,
                                                                       std::size_t /*characters*/) const {
        return std::nullopt;
    }

    virtual Receipt submit(const Order& order, const std::stop_token& stop) = 0;

    /// Throws std::system_error when `destination` cannot be written.
    virtual Collection collect(const std::string& ticket, const std::filesystem::path& destination,
                               const std::stop_token& stop) = 0;
};

}  // namespace pdftx::services
