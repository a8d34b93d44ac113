// Whole documents to their translations, paying for each once.
#pragma once

#include <mutex>
#include <set>

#include "cache/document_jobs.hpp"
#include "services/document_service.hpp"
#include "translate/translator.hpp"

namespace pdftx::translate {

struct DocumentOrder {
    std::string key;  ///< The result's, in the file store.
    services::Order order;
    std::size_t characters = 0;  ///< Of the document's text.
    bool is_redone = false;      ///< A shared result does not serve.
    Spending* spending = nullptr;
};

/// Carries the knowledge of uploads over a crash. Keys are those of the orders.
struct Uploads {
    std::set<std::string> earlier;  ///< May have been billed to an earlier process of this run, so are not sent again.
    /// Hears of an upload before it starts, and again if it turns out to have cost nothing.
    std::function<void(const std::string& key, bool may_be_billed)> note = [](const std::string&, bool) {};
};

/// Thread-safe, as long as callers take turns on a key.
class DocumentTranslator {
public:
    /// The references must outlive it. A `wind_down` in the options must be requested whenever `stop` is.
    DocumentTranslator(services::DocumentService& service, cache::DocumentJobs& jobs, net::Retrier& retrier,
                       std::stop_token stop = {}, const Options& options = {}, Uploads uploads = {})
        : service_(service),
          jobs_(jobs),
          retrier_(retrier),
          stop_(std::move(stop)),
          wind_down_(options.wind_down.stop_possible() ? options.wind_down : stop_),
          budget_(options.budget != nullptr ? *options.budget : unlimited_),
          uploads_(std::move(uploads)) {}

    /// Leaves a PDF at `destination`. Throws FileError, RunError, QuotaError, Stopped and std::system_error.
    void translate(const DocumentOrder& wanted, const std::filesystem::path& destination);

    /// Call it once the result is safely stored: until then, its ticket is kept.
    void settle(const std::string& key) { jobs_.forget_ticket(key); }

    /// The characters that `translate` would be billed for.
    [[nodiscard]] std::size_t estimate(const DocumentOrder& wanted);

    [[nodiscard]] Counts counts() const;

private:
    bool restore_shared(const std::string& key, const std::filesystem::path& destination);
    services::Collection submit_and_collect(const DocumentOrder& wanted, const std::filesystem::path& destination);
    services::Receipt submit_once(const DocumentOrder& wanted);
    services::Collection collect(const std::string& ticket, const std::filesystem::path& destination);
    services::Collection collect_once(const std::string& ticket, const std::filesystem::path& destination);

    services::DocumentService& service_;
    cache::DocumentJobs& jobs_;
    net::Retrier& retrier_;
    std::stop_token stop_;
    std::stop_token wind_down_;  ///< Ends waiting, but no transfer.
    Budget unlimited_;
    Budget& budget_;
    Uploads uploads_;

    std::mutex mutex_;
    std::set<std::string> lost_;  ///< Keys that may have been billed in this run, with nothing to show for it.
};

}  // namespace pdftx::translate
