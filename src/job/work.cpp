#include "job/work.hpp"

#include <condition_variable>

#include "base/sha256.hpp"
#include "base/shortage.hpp"
#include "job/descriptor_budget.hpp"
#include "job/time_limit.hpp"

namespace pdftx::job {
namespace {

constexpr std::chrono::milliseconds figures_interval{200};

/// A rate limit belongs to a key at a service.
std::unique_ptr<net::RedisPause> share_pauses(cache::Redis* redis, const services::Identity& service,
                                              const std::string& key) {
    if (redis == nullptr) {
        return nullptr;
    }
    return std::make_unique<net::RedisPause>(*redis, sha256_of_fields({service.name, service.endpoint, key}));
}

/// Calls `on_figures` now and then, and when a file has changed them.
std::exception_ptr run_and_report(const Work& work, const batch::Context& context, const WorkListener& listener,
                                  const std::function<Figures()>& figures) {
    std::mutex mutex;
    Figures told = figures();
    listener.on_figures(told);
    std::jthread ticker([&](const std::stop_token& done) {
        std::unique_lock lock(mutex);
        for (std::condition_variable_any woken_by_stop; !done.stop_requested();) {
            woken_by_stop.wait_for(lock, done, figures_interval, [] { return false; });
            listener.on_figures(told = figures());
        }
    });
    std::exception_ptr error = batch::run(work.tasks, context, [&](std::size_t task, const batch::Outcome& outcome) {
        const std::scoped_lock lock(mutex);
        if (const Figures now = figures(); now.counts != told.counts) {
            listener.on_figures(told = now);
        }
        listener.on_file(task, outcome);
    });
    ticker = {};
    listener.on_figures(figures());
    return error;
}

}  // namespace

Figures operator+(const Figures& earlier, Figures later) {
    for (const auto count :
         {&Counts::requests, &Counts::characters, &Counts::retries, &Counts::cache_hits, &Counts::cache_misses,
          &Counts::characters_saved, &Counts::input_tokens, &Counts::output_tokens}) {
        later.counts.*count += earlier.counts.*count;
    }
    later.memory_used = std::max(later.memory_used, earlier.memory_used);
    using Traffic = net::TrafficStatus;
    for (const auto count : {&Traffic::attempts, &Traffic::accepted, &Traffic::throttled, &Traffic::retries}) {
        later.traffic.*count += earlier.traffic.*count;
    }
    later.traffic.gate.total_wait += earlier.traffic.gate.total_wait;
    later.traffic.total_latency += earlier.traffic.total_latency;
    later.traffic.longest_latency = std::max(later.traffic.longest_latency, earlier.traffic.longest_latency);
    return later;
}

Allowance allowance_for(const config::Settings& settings) {
    const auto now = std::chrono::steady_clock::now();
    return {.max_characters = settings.max_characters,
            .deadline = settings.max_duration ? std::optional(now + *settings.max_duration) : std::nullopt,
            .max_cost = settings.max_cost};
}

std::optional<double> cost_of(const Counts& counts, const std::optional<translate::Price>& price, bool is_dry_run) {
    if (!price) {
        return std::nullopt;
    }
    return is_dry_run || counts.input_tokens == 0 ? price->estimate(counts.characters) : price->of(counts);
}

void do_work(const Work& work, Allowance& allowance, const WorkListener& listener, const std::stop_token& stop) try {
    const config::Settings settings = within_descriptor_limit(config::to_settings(work.choices), work.tasks.size());
    const TimeLimit time_limit(allowance.deadline, stop);
    std::optional<translate::Budget::Cap> cap;
    if (allowance.max_cost && settings.price) {
        cap = {*settings.price, *allowance.max_cost, allowance.cost_spent};
    }
    const auto on_spending = [&, before = allowance](const translate::Budget::Account& account) {
        allowance.characters_spent = before.characters_spent + account.characters;
        allowance.cost_spent = before.cost_spent + account.cost;
        listener.on_spending(account);
    };
    translate::Budget budget(allowance.max_characters, allowance.characters_spent, on_spending, cap);

    const auto redis = settings.redis.url.empty() ? nullptr : std::make_unique<cache::Redis>(settings.redis);
    cache::Database database(settings.cache_dir);
    cache::FileStore store(database);
    cache::Digests digests(database);
    cache::ParagraphCache paragraphs(database, redis.get());
    cache::DocumentJobs document_jobs(database, redis.get());
    cache::Leases leases(redis.get());

    const services::AnyService service = services::make_service(settings.service);
    const services::Identity identity = service.provider().identity();
    const auto shared_pause = share_pauses(redis.get(), identity, settings.service.api_key);
    net::PermitGate gate(net::GateSettings{settings.max_concurrent, settings.requests_per_second, shared_pause.get()});
    net::Retrier retrier(gate, settings.retry);

    const text::Glossaries glossaries(work.terms);
    const translate::Options options{.budget = &budget,
                                     .leases = &leases,
                                     .glossaries = &glossaries,
                                     .redo = settings.redo,
                                     .wind_down = time_limit.wind_down()};
    const auto translator = service.text ? std::make_unique<translate::Translator>(*service.text, paragraphs, retrier,
                                                                                   time_limit.stop(), options)
                                         : nullptr;
    const auto document_translator = service.text
                                         ? nullptr
                                         : std::make_unique<translate::DocumentTranslator>(
                                               *service.documents, document_jobs, retrier, time_limit.stop(), options,
                                               translate::Uploads{allowance.uploads, listener.on_upload});
    const auto dry_run =
        settings.dry_run ? std::make_unique<batch::DryRun>(service.text.get(), paragraphs, glossaries, settings.redo)
                         : nullptr;

    const auto recall =
        service.text ? std::make_unique<translate::Recall>(*service.text, paragraphs, &glossaries) : nullptr;
    const memory::Memories memories(work.memory);
    cache::PassageLists passage_lists(database);

    const rewrite::Rewriter rewriter;
    batch::OutputFolder output(settings.output_dir);
    batch::ResultLocks locks(settings.cache_dir, leases);
    const auto ocr = settings.ocr ? std::make_unique<batch::Ocr>(database) : nullptr;
    const auto monitor = listener.make_monitor(database);
    const batch::Context context{.settings = settings,
                                 .service = identity,
                                 .glossaries = glossaries,
                                 .memories = memories,
                                 .purpose = work.purpose,
                                 .texts = work.texts,
                                 .passwords = work.passwords,
                                 .rewriter = rewriter,
                                 .translator = translator.get(),
                                 .document_translator = document_translator.get(),
                                 .recall = recall.get(),
                                 .passage_lists = passage_lists,
                                 .store = store,
                                 .digests = digests,
                                 .output = output,
                                 .locks = locks,
                                 .ocr = ocr.get(),
                                 .dry_run = dry_run.get(),
                                 .monitor = monitor.get(),
                                 .stop = time_limit.wind_down()};
    const auto figures = [&] {
        return Figures{dry_run      ? dry_run->counts()
                       : translator ? translator->counts()
                                    : document_translator->counts(),
                       retrier.status(), memories.count_used()};
    };
    const std::exception_ptr error = run_and_report(work, context, listener, figures);
    if (translator) {
        store.forget_results_of(translator->forget_junk());
    }
    if (error) {
        std::rethrow_exception(error);
    }
} catch (const std::system_error& error) {
    throw_if_shortage(error.code().value(), "go on");
    throw;
}

}  // namespace pdftx::job
