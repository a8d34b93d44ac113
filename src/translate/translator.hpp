// Segments to translations, paying for each distinct text once. Callers only queue and wait: requests are made by
// one sender a permit, so one big file can use every permit, and tiny files can share a request.
//
// A request passes these gates, in this order. docs/rate-control.md gives the reasons.
//   Translator::translate   1. No other file is asking for the paragraph, and no cache holds it.
//   Dispatcher::carry_out   2. A sender is free, a service on trial has not had its share, and no further small file
//                              is about to join.
//                           3. No other process has leased the paragraph, or has stored it meanwhile.
//   net::Retrier::run       4. The service is up, or it is this request's turn to probe it.
//                           5. A permit is free, and the pacer lets a request start.
//   Budget::spend           6. Its price fits the budget.
// A retry starts again at 4, which is also where a whole document enters.
#pragma once

#include "translate/dispatcher.hpp"
#include "translate/result.hpp"

namespace pdftx::translate {

/// Thread-safe.
class Translator {
public:
    /// The service, cache and retrier must outlive it. `stop` ends all waiting and the requests in flight.
    Translator(services::Service& service, cache::ParagraphCache& cache, net::Retrier& retrier,
               const std::stop_token& stop = {}, const Options& options = {})
        : service_(service),
          retrier_(retrier),
          stop_(stop),
          glossaries_(options.glossaries),
          stored_(cache, StoredAnswers::Use::normal, options.redo),
          in_flight_(stored_),
          dispatcher_(service, retrier, in_flight_, cache.folder(), stop, options) {}

    /// Blocks, using next to no CPU, until every segment is translated or has failed.
    /// Throws FileError if the service lacks the pair of languages, and Stopped. Throws RunError or QuotaError when the
    /// service or the cache cannot go on; every later call that needs the service then does the same at once.
    Result translate(std::span<const text::Segment> segments, const text::LanguagePair& languages,
                     const std::string& title = {}, cache::Privacy privacy = cache::Privacy::shared,
                     const std::shared_ptr<Spending>& spending = {});

    /// Say it again as it changes. Without it, no document waits for another.
    void expect(Supply supply) { dispatcher_.expect(std::move(supply)); }

    [[nodiscard]] Counts counts() const;

    /// At the end of a run, removes from the cache what has turned out to be the service's fault: a reply that many
    /// paragraphs then got, and all rejections if hardly a reply was usable. Returns their keys.
    std::vector<std::string> forget_junk();

private:
    services::Service& service_;
    net::Retrier& retrier_;
    std::stop_token stop_;
    const text::Glossaries* glossaries_;
    StoredAnswers stored_;
    InFlight in_flight_;
    Dispatcher dispatcher_;
};

}  // namespace pdftx::translate
