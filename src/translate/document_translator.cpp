#include "translate/document_translator.hpp"

#include <fstream>

#include "base/error.hpp"

namespace pdftx::translate {
namespace {

using net::Action;

constexpr std::string_view not_sent_again =
    "it was uploaded whole and may have been billed, so it is not sent again in this run";

/// An error page or a cut-off download lacks one of a PDF's two ends.
bool is_pdf(const std::filesystem::path& path) {
    constexpr std::uintmax_t margin = 1024;
    const std::uintmax_t size = std::filesystem::file_size(path);
    std::ifstream file(path, std::ios::binary);
    const auto has = [&](std::uintmax_t offset, std::string_view mark) {
        std::string bytes(std::min(size, margin), '\0');
        file.seekg(static_cast<std::streamoff>(offset)).read(bytes.data(), std::ssize(bytes));
        return bytes.find(mark) != std::string::npos;
    };
    return has(0, "%PDF-") && has(size - std::min(size, margin), "%%EOF");
}

bool is_accepted(const services::Collection& collection) {
    return collection.verdict.action == Action::accept;
}

void require_fitting(const services::DocumentService& service, const DocumentOrder& wanted) {
    const std::uintmax_t bytes = std::filesystem::file_size(wanted.order.file);
    if (const auto objection = service.objection_to_size(bytes, wanted.characters)) {
        throw FileError(*objection);
    }
}

}  // namespace

void DocumentTranslator::translate(const DocumentOrder& wanted, const std::filesystem::path& destination) {
    if (!wanted.is_redone && restore_shared(wanted.key, destination)) {
        return;
    }
    const std::optional<std::string> old_ticket = jobs_.ticket(wanted.key);
    services::Collection collection = old_ticket ? collect(*old_ticket, destination) : services::Collection{};
    if (!old_ticket || collection.may_have_expired) {
        collection = submit_and_collect(wanted, destination);
        if (collection.is_free) {
            budget_.give_back(service_.billed_characters(wanted.characters), wanted.spending);
        }
    }
    if (collection.ticket_is_spent) {
        jobs_.forget_ticket(wanted.key);
    }
    if (!is_accepted(collection)) {
        const std::scoped_lock lock(mutex_);
        lost_.insert(wanted.key);
        throw FileError(collection.verdict.reason);
    }
    jobs_.share_result(wanted.key, destination);
}

std::size_t DocumentTranslator::estimate(const DocumentOrder& wanted) {
    if (jobs_.ticket(wanted.key) || (!wanted.is_redone && jobs_.shared_result(wanted.key))) {
        return 0;
    }
    require_fitting(service_, wanted);
    return service_.billed_characters(wanted.characters);
}

Counts DocumentTranslator::counts() const {
    Counts counts = budget_.counts();
    counts.retries = retrier_.status().retries;
    return counts;
}

bool DocumentTranslator::restore_shared(const std::string& key, const std::filesystem::path& destination) {
    const std::optional<std::string> bytes = jobs_.shared_result(key);
    if (bytes && !(std::ofstream(destination, std::ios::binary) << *bytes << std::flush)) {
        throw std::system_error(errno, std::generic_category(), "cannot save a shared result");
    }
    return bytes && is_pdf(destination);
}

/// The first try at the download shares the upload's permit, so that a document counts once against the rate.
services::Collection DocumentTranslator::submit_and_collect(const DocumentOrder& wanted,
                                                            const std::filesystem::path& destination) {
    if (const std::scoped_lock lock(mutex_); lost_.contains(wanted.key)) {
        throw FileError("a copy of it has just failed, so it is not sent again in this run");
    }
    if (uploads_.earlier.contains(wanted.key)) {
        throw FileError(
            "it was with the service when pdftx had to restart, and may have been billed, so it is not sent again in "
            "this run");
    }
    require_fitting(service_, wanted);
    std::string ticket;
    services::Collection first;
    const net::Verdict verdict = retrier_.run(
        [&] {
            const services::Receipt receipt = submit_once(wanted);
            if (receipt.verdict.action == Action::accept) {
                jobs_.save_ticket(wanted.key, ticket = receipt.ticket);
                first = collect_once(ticket, destination);
            }
            return receipt.verdict;
        },
        wind_down_);
    if (verdict.action != Action::accept) {
        return {verdict};
    }
    const bool is_settled = (is_accepted(first) && !first.ask_again_in) || first.ticket_is_spent;
    return is_settled ? first : collect(ticket, destination);
}

services::Receipt DocumentTranslator::submit_once(const DocumentOrder& wanted) {
    const std::size_t characters = service_.billed_characters(wanted.characters);
    services::Receipt receipt;
    budget_.spend(
        characters, wind_down_,
        [&] {
            uploads_.note(wanted.key, true);
            receipt = service_.submit(wanted.order, stop_);
            return Counts{.requests = receipt.verdict.contact == net::Contact::none ? 0U : 1U,
                          .characters = receipt.may_be_billed ? characters : 0};
        },
        wanted.spending);
    if (!receipt.may_be_billed) {
        uploads_.note(wanted.key, false);
    }
    if (receipt.may_be_billed && receipt.verdict.action == Action::retry) {
        receipt.verdict.action = Action::fail_whole;
        receipt.verdict.reason.append("; ").append(not_sent_again);
    }
    return receipt;
}

services::Collection DocumentTranslator::collect(const std::string& ticket, const std::filesystem::path& destination) {
    while (true) {
        services::Collection collection;
        const net::Verdict verdict =
            retrier_.run([&] { return (collection = collect_once(ticket, destination)).verdict; }, wind_down_);
        collection.verdict = verdict;
        if (!is_accepted(collection) || !collection.ask_again_in) {
            return collection;
        }
        retrier_.gate().clock().sleep_for(*collection.ask_again_in, wind_down_);
    }
}

services::Collection DocumentTranslator::collect_once(const std::string& ticket,
                                                      const std::filesystem::path& destination) {
    services::Collection collection = service_.collect(ticket, destination, stop_);
    if (is_accepted(collection) && !collection.ask_again_in && !is_pdf(destination)) {
        collection.verdict = {.action = Action::fail,
                              .reason = "what " + service_.identity().name + " sent back is not a whole PDF"};
        collection.may_have_expired = true;
    }
    return collection;
}

}  // namespace pdftx::translate
