// The one way from this module to the service: every request is counted, retried and learnt from here.
#pragma once

#include <atomic>

#include "net/retrier.hpp"
#include "services/service.hpp"
#include "translate/bill.hpp"
#include "translate/budget.hpp"
#include "translate/markup_lesson.hpp"
#include "translate/reply_watch.hpp"
#include "translate/request_size.hpp"

namespace pdftx::translate {

/// Thread-safe.
class Channel {
public:
    /// `stop_waiting` prevents further attempts; only `abort` cuts off one in flight, which may already be paid for.
    /// `budget` may be null.
    Channel(services::Service& service, net::Retrier& retrier, Budget* budget, std::stop_token stop_waiting,
            std::stop_token abort)
        : service_(service),
          retrier_(retrier),
          budget_(budget != nullptr ? *budget : unlimited_),
          stop_waiting_(std::move(stop_waiting)),
          abort_(std::move(abort)) {}

    /// A reply that is accepted has one entry a segment. Throws OverBudget, and as Retrier::run does.
    services::Reply send(const services::Batch& batch, const Bill& bill);

    /// The service's limits, with the size that its answers and refusals have taught.
    [[nodiscard]] services::Limits limits() const;

    /// The same, without what they have grown by.
    [[nodiscard]] services::Limits usual_limits() const;

    /// Over how many requests at once it pays to spread the work.
    [[nodiscard]] std::size_t spread() const;

    [[nodiscard]] const services::Service& service() const { return service_; }
    [[nodiscard]] const Budget& budget() const { return budget_; }
    [[nodiscard]] const MarkupLesson& lesson() const { return lesson_; }
    [[nodiscard]] ReplyWatch& watch() { return watch_; }
    [[nodiscard]] const ReplyWatch& watch() const { return watch_; }

private:
    services::Reply exchange(const services::Batch& batch, const Bill& bill);
    void learn_from(const services::Batch& batch, net::Duration took, net::Verdict& verdict);
    void stop_if_all_is_refused(const text::LanguagePair& languages);

    services::Service& service_;
    net::Retrier& retrier_;
    Budget unlimited_;
    Budget& budget_;
    std::stop_token stop_waiting_;
    std::stop_token abort_;
    RequestSize size_{service_.timeout()};
    std::atomic<int> refusals_in_a_row_ = 0;
    MarkupLesson lesson_{service_.promises_markup()};
    ReplyWatch watch_;
};

}  // namespace pdftx::translate
