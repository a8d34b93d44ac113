#include "translate/dispatcher.hpp"

#include <algorithm>
#include <utility>

#include "translate/batch_sender.hpp"
#include "translate/packing.hpp"

namespace pdftx::translate {
namespace {

using SteadyClock = std::chrono::steady_clock;

/// Until a service has given some good replies, it gets no more paragraphs at a time than this.
constexpr std::size_t most_untrusted = 160;

/// They are shared among the permits, down to this many a request.
constexpr std::size_t fewest_untrusted = 8;

/// In characters: a few paragraphs, which show whether it keeps markup.
constexpr std::size_t most_on_trial = 1000;

bool is_private(const Ticket& ticket) {
    return ticket.key.privacy != cache::Privacy::shared;
}

std::string lease_name(const Ticket& ticket) {
    return "paragraph:" + ticket.key.digest;
}

}  // namespace

Dispatcher::Dispatcher(services::Service& service, net::Retrier& retrier, InFlight& in_flight,
                       const std::filesystem::path& cache_folder, const std::stop_token& stop, const Options& options)
    : in_flight_(in_flight),
      leases_(options.leases != nullptr ? *options.leases : no_leases_),
      folder_leases_(cache_folder),
      glossaries_(options.glossaries),
      patience_(options.patience),
      most_senders_(retrier.gate().ceiling()),
      channel_(service, retrier, options.budget, closing_.get_token(), stop),
      close_on_stop_(stop, [this] { close(std::make_exception_ptr(Stopped())); }),
      close_on_wind_down_(options.wind_down, [this] { close(std::make_exception_ptr(Stopped())); }) {}

Dispatcher::Waiting::Waiting(Dispatcher& dispatcher, Queued document) : dispatcher_(dispatcher) {
    // A model would read one document as the context of another.
    document.goes_alone = dispatcher.channel_.service().reads_context();
    const std::scoped_lock lock(dispatcher.mutex_);
    if (!dispatcher.error_ && !document.goes_alone && is_small(document.tickets) && dispatcher.supply_.open_another) {
        dispatcher.supply_.open_another();
    }
    if (!dispatcher.error_ && !document.tickets.empty()) {
        // A night with nothing new starts no thread.
        while (dispatcher.senders_.size() < dispatcher.most_senders_) {
            dispatcher.senders_.emplace_back([&dispatcher] { dispatcher.serve(); });
        }
        dispatcher.backlog_.add(std::move(document), SteadyClock::now());
    }
    ++dispatcher.waiting_;
    dispatcher.announce_change();
}

Dispatcher::Waiting::~Waiting() {
    const std::scoped_lock lock(dispatcher_.mutex_);
    --dispatcher_.waiting_;
}

void Dispatcher::expect(Supply supply) {
    const std::scoped_lock lock(mutex_);
    supply_ = std::move(supply);
    if (waiting_ >= supply_.documents) {
        announce_change();
    }
}

void Dispatcher::give_up(const Tickets& tickets) {
    try {
        throw;
    } catch (const RunError&) {
        close(std::current_exception());
    } catch (const Stopped&) {
        close(std::current_exception());
    } catch (const std::exception& error) {
        in_flight_.fail(tickets, std::string("internal error: ") + error.what());
    }
}

void Dispatcher::close(std::exception_ptr error) {
    {
        const std::scoped_lock lock(mutex_);
        if (!error_) {
            error_ = std::move(error);
        }
        if (load_.paragraphs == 0) {
            in_flight_.abandon(error_);
        }
    }
    closing_.request_stop();
}

void Dispatcher::serve() {
    for (Load load; auto pack = take_pack(load);) {
        try {
            carry_out(*pack);
        } catch (...) {
            recover(*pack);
        }
        finish_pack(load);
    }
}

/// Packs as late as it can, to use all that has been learnt about the service's limits.
std::optional<Pack> Dispatcher::take_pack(Load& load) {
    std::unique_lock lock(mutex_);
    const std::stop_token closing = closing_.get_token();
    while (!error_ && !closing.stop_requested()) {
        const SteadyClock::time_point now = SteadyClock::now();
        for (; !put_off_.empty() && put_off_.front().until <= now; put_off_.pop_front()) {
            backlog_.put_back(std::move(put_off_.front().document));
        }
        SteadyClock::time_point until = put_off_.empty() ? SteadyClock::time_point::max() : put_off_.front().until;
        if (!backlog_.empty()) {
            const Backlog::Plan plan = backlog_.plan(rules(), now);
            if (plan.not_before > now) {
                until = std::min(until, plan.not_before);
            } else if (load = load_of(plan.tickets); load.paragraphs > 0) {
                load_ = {load_.paragraphs + load.paragraphs, load_.characters_on_trial + load.characters_on_trial};
                Pack pack = backlog_.take(plan, load.paragraphs);
                announce_change();
                return pack;
            }
        }
        net::real_clock().wait_until(changed_, lock, until, closing,
                                     [this, seen = changes_] { return changes_ != seen; });
    }
    return std::nullopt;
}

Backlog::Rules Dispatcher::rules() const {
    return {.limits = channel_.limits(),
            .usual_characters = channel_.usual_limits().characters,
            .spread = channel_.spread(),
            .patience = waiting_ < supply_.documents ? patience_ : std::chrono::milliseconds::zero(),
            .latest_reply = load_.paragraphs > 0 ? Backlog::Time::max() : latest_reply_,
            .doubted_language = channel_.watch().doubted_language()};
}

/// What a service on trial may get of them. While others are under way, it waits for their replies rather than go half
/// empty.
Dispatcher::Load Dispatcher::load_of(const Tickets& planned) const {
    const bool is_trusted = channel_.watch().is_trusted();
    std::size_t count = planned.size();
    // A nearly full request has others behind it, which would otherwise leave their permits idle.
    if (const services::Limits usual = channel_.usual_limits();
        !is_trusted &&
        count_fitting(planned, {.segments = count, .characters = usual.characters * 3 / 4}, source_of) < count) {
        count =
            std::min(count, std::max(most_untrusted / std::max<std::size_t>(channel_.spread(), 1), fewest_untrusted));
    }
    Load load;
    for (; load.paragraphs < count; ++load.paragraphs) {
        const text::Segment& source = planned[load.paragraphs]->source;
        const bool is_a_trial = channel_.lesson().is_a_trial(source);
        if ((!is_trusted && load_.paragraphs + load.paragraphs >= most_untrusted) ||
            (is_a_trial && load_.characters_on_trial + load.characters_on_trial >= most_on_trial)) {
            return load_.paragraphs == 0 ? load : Load();
        }
        load.characters_on_trial += is_a_trial ? packed_size(source) : 0;
    }
    return load;
}

void Dispatcher::finish_pack(const Load& load) {
    const std::scoped_lock lock(mutex_);
    load_ = {load_.paragraphs - load.paragraphs, load_.characters_on_trial - load.characters_on_trial};
    latest_reply_ = SteadyClock::now();
    announce_change();
    if (load_.paragraphs == 0 && error_) {
        in_flight_.abandon(error_);
    }
}

void Dispatcher::carry_out(Pack& pack) {
    const Leased leased = lease_or_put_off(pack);
    drop_stored(pack);
    if (pack.empty()) {
        return;
    }
    const Queued& first = pack.front();
    std::vector<Settlement> arrived;
    BatchSender sender(channel_, first.languages,
                       {first.goes_alone ? first.title : "", first.tickets.front()->previous}, glossaries_);
    for (std::size_t document = 0; document < pack.size(); ++document) {
        for (const TicketPtr& ticket : pack[document].tickets) {
            sender.add(
                {.source = ticket->source,
                 .report = [&arrived, ticket](Outcome outcome) { arrived.push_back({ticket, std::move(outcome)}); },
                 .document = document,
                 .spending = pack[document].spending.get(),
                 .is_private = is_private(*ticket)});
        }
    }
    sender.run([&] { in_flight_.store_and_settle(std::exchange(arrived, {})); });
}

/// Call it while handling an exception. Any one document may have caused it, so each of several is tried alone.
void Dispatcher::recover(Pack& pack) {
    if (pack.size() == 1) {
        give_up(pack.front().tickets);
        return;
    }
    give_up({});
    for (Queued& document : pack) {
        document.tickets = in_flight_.unsettled(std::move(document.tickets));
        document.goes_alone = true;
        if (const std::scoped_lock lock(mutex_); !document.tickets.empty()) {
            backlog_.put_back(std::move(document));
        }
    }
}

/// Leaves in the pack what it could lease.
Dispatcher::Leased Dispatcher::lease_or_put_off(Pack& pack) {
    const auto names_of = [&](const auto& is_wanted) {
        std::vector<std::string> names;
        for (const Queued& document : pack) {
            for (const TicketPtr& ticket : document.tickets | std::views::filter(is_wanted)) {
                names.push_back(lease_name(*ticket));
            }
        }
        return names;
    };
    cache::FolderLease here = folder_leases_.try_take(names_of([](const TicketPtr&) { return true; }));
    // Even the digest of a private text would let others confirm a guess at it.
    cache::Lease everywhere = leases_.try_take(
        names_of([&](const TicketPtr& ticket) { return !is_private(*ticket) && here.holds(lease_name(*ticket)); }));
    for (auto& [tickets, languages, title, spending, goes_alone] : pack) {
        const auto theirs = std::ranges::stable_partition(tickets, [&](const TicketPtr& ticket) {
            const std::string name = lease_name(*ticket);
            return here.holds(name) && (is_private(*ticket) || everywhere.holds(name));
        });
        if (!theirs.empty()) {
            const std::scoped_lock lock(mutex_);
            put_off_.push_back({{{theirs.begin(), theirs.end()}, languages, title, spending, goes_alone},
                                SteadyClock::now() + cache::Leases::poll_interval});
            tickets.erase(theirs.begin(), theirs.end());
            announce_change();
        }
    }
    return {std::move(here), std::move(everywhere)};
}

/// Another process may have paid for some while they were queued.
void Dispatcher::drop_stored(Pack& pack) {
    for (Queued& document : pack) {
        auto [hits, missing] = in_flight_.look_up(document.tickets);
        if (!hits.empty()) {
            const services::Limits limits = channel_.usual_limits();
            cache::Savings late = savings_of(inputs_of(document.tickets, limits), inputs_of(missing, limits));
            late.misses = -late.hits;
            in_flight_.count(late);
            in_flight_.settle(hits);
        }
        document.tickets = std::move(missing);
    }
    std::erase_if(pack, [](const Queued& document) { return document.tickets.empty(); });
}

/// Call it under the lock.
void Dispatcher::announce_change() {
    ++changes_;
    if (!backlog_.empty() || !put_off_.empty()) {
        changed_.notify_all();
    }
}

}  // namespace pdftx::translate
