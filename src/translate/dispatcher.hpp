// The queue of paragraphs that no cache knows, and the senders that work it off: one for each permit.
// Documents are served in order of arrival, so that they finish, and free their memory, one after another.
// A paragraph that another process has leased is put off, never waited for, so whoever holds a lease is on the way to
// releasing it, and processes cannot deadlock.
#pragma once

#include <deque>
#include <functional>
#include <thread>

#include "cache/leases.hpp"
#include "translate/channel.hpp"
#include "translate/in_flight.hpp"

namespace pdftx::translate {

/// What is pointed to must outlive the translator.
struct Options {
    Budget* budget = nullptr;         ///< Running out of it is a QuotaError.
    cache::Leases* leases = nullptr;  ///< Keeps other processes from sending the same paragraphs.
    const text::Glossaries* glossaries = nullptr;
    bool redo = false;          ///< Past every cache.
    std::stop_token wind_down;  ///< Ends in Stopped too, but only once the requests in flight are answered and stored.
};

/// Paragraphs of one document, in reading order.
struct Queued {
    Tickets tickets;
    text::LanguagePair languages;
    std::string title;
    std::shared_ptr<Spending> spending;  ///< May be null.
};

/// Thread-safe.
class Dispatcher {
public:
    Dispatcher(services::Service& service, net::Retrier& retrier, InFlight& in_flight, const std::stop_token& stop,
               const Options& options);
    /// Waits for the requests in flight, and stores their replies.
    ~Dispatcher() { closing_.request_stop(); }

    void submit(Queued order);

    /// Call it while handling an exception that leaves these tickets open. A RunError or Stopped ends all sending.
    /// Any other fails only them.
    void give_up(const Tickets& tickets);

    [[nodiscard]] const Channel& channel() const { return channel_; }

private:
    struct PutOff {
        Queued order;
        std::chrono::steady_clock::time_point until;
    };
    /// Paragraphs in the senders' hands.
    struct Load {
        std::size_t paragraphs = 0;
        std::size_t characters_on_trial = 0;  ///< With markup that the service may lose.
    };
    using OnStop = std::stop_callback<std::function<void()>>;

    /// Starts no more requests. Once those in flight are stored, whoever still waits gets the first error given.
    void close(std::exception_ptr error);
    void serve();
    std::optional<Queued> take_batch(Load& load);
    [[nodiscard]] Load next_load() const;
    void finish_batch(const Load& load);
    void carry_out(Queued& batch);
    cache::Lease lease_or_put_off(Queued& batch);

    InFlight& in_flight_;
    cache::Leases no_leases_{nullptr};
    cache::Leases& leases_;
    const text::Glossaries* glossaries_;
    const std::size_t most_senders_;
    std::stop_source closing_;
    Channel channel_;
    std::mutex mutex_;
    std::condition_variable_any submitted_;
    std::deque<Queued> queue_;
    std::deque<PutOff> put_off_;
    Load load_;
    std::exception_ptr error_;
    OnStop close_on_stop_;
    OnStop close_on_wind_down_;
    std::vector<std::jthread> senders_;  ///< Last, so that they end first.
};

}  // namespace pdftx::translate
