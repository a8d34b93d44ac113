// The senders that work off the paragraphs that no cache knows: one for each permit.
// A paragraph that another process has leased is put off, never waited for, so whoever holds a lease is on the way to
// releasing it, and processes cannot deadlock.
#pragma once

#include <deque>
#include <functional>
#include <thread>

#include "cache/folder_leases.hpp"
#include "cache/leases.hpp"
#include "translate/backlog.hpp"
#include "translate/channel.hpp"

namespace pdftx::translate {

/// What is pointed to must outlive the translator.
struct Options {
    Budget* budget = nullptr;         ///< Running out of it is a QuotaError.
    cache::Leases* leases = nullptr;  ///< Keeps other machines from sending the same paragraphs.
    const text::Glossaries* glossaries = nullptr;
    bool redo = false;          ///< Past every cache.
    std::stop_token wind_down;  ///< Ends in Stopped too, but only once the requests in flight are answered and stored.
    /// How long a request of small documents waits for the next one, while more are expected.
    std::chrono::milliseconds patience{200};
};

/// What the callers have yet to bring, so that small documents can share a request.
struct Supply {
    std::size_t documents = 0;           ///< Not yet finished. Once all of them wait, none is held back.
    std::function<void()> open_another;  ///< Called by a small document that is about to wait. May be empty.
};

/// Thread-safe.
class Dispatcher {
public:
    /// A document counts as waiting for as long as this lives.
    class Waiting {
    public:
        /// Queues the document's own paragraphs, of which there may be none.
        Waiting(Dispatcher& dispatcher, Queued document);
        Waiting(const Waiting&) = delete;
        Waiting& operator=(const Waiting&) = delete;
        ~Waiting();

    private:
        Dispatcher& dispatcher_;
    };

    Dispatcher(services::Service& service, net::Retrier& retrier, InFlight& in_flight,
               const std::filesystem::path& cache_folder, const std::stop_token& stop, const Options& options);
    /// Waits for the requests in flight, and stores their replies.
    ~Dispatcher() { closing_.request_stop(); }

    void expect(Supply supply);

    /// Call it while handling an exception that leaves these tickets open. A RunError or Stopped ends all sending.
    /// Any other fails only them.
    void give_up(const Tickets& tickets);

    [[nodiscard]] const Channel& channel() const { return channel_; }

private:
    struct PutOff {
        Queued document;
        std::chrono::steady_clock::time_point until;
    };
    /// Paragraphs in the senders' hands.
    struct Load {
        std::size_t paragraphs = 0;
        std::size_t characters_on_trial = 0;  ///< With markup that the service may lose.
    };
    struct Leased {
        cache::FolderLease in_this_folder;
        cache::Lease on_all_machines;
    };
    using OnStop = std::stop_callback<std::function<void()>>;

    /// Starts no more requests. Once those in flight are stored, whoever still waits gets the first error given.
    void close(std::exception_ptr error);
    void serve();
    std::optional<Pack> take_pack(Load& load);
    [[nodiscard]] Backlog::Rules rules() const;
    [[nodiscard]] Load load_of(const Tickets& planned) const;
    void finish_pack(const Load& load);
    void carry_out(Pack& pack);
    void recover(Pack& pack);
    Leased lease_or_put_off(Pack& pack);
    void drop_stored(Pack& pack);
    void announce_change();

    InFlight& in_flight_;
    cache::Leases no_leases_{nullptr};
    cache::Leases& leases_;
    cache::FolderLeases folder_leases_;
    const text::Glossaries* glossaries_;
    const std::chrono::milliseconds patience_;
    const std::size_t most_senders_;
    std::stop_source closing_;
    Channel channel_;
    std::mutex mutex_;
    std::condition_variable_any changed_;
    std::uint64_t changes_ = 0;
    Backlog backlog_;
    Supply supply_;
    std::size_t waiting_ = 0;  ///< Documents.
    std::deque<PutOff> put_off_;
    Load load_;
    Backlog::Time latest_reply_ = Backlog::Time::min();
    std::exception_ptr error_;
    OnStop close_on_stop_;
    OnStop close_on_wind_down_;
    std::vector<std::jthread> senders_;  ///< Last, so that they end first.
};

}  // namespace pdftx::translate
