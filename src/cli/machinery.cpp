#include "cli/machinery.hpp"

#include "base/sha256.hpp"

namespace pdftx::cli {
namespace {

batch::OutputFolder open_output(const Settings& settings) {
    if (settings.dry_run) {
        return {settings.output_dir, batch::OutputFolder::JustLooking()};
    }
    return {settings.output_dir, batch::OutputFolder::LockedAlready()};
}

/// A rate limit belongs to a key at a service.
std::unique_ptr<net::SharedPause> share_pauses(cache::Redis* redis, const services::Identity& service,
                                               const std::string& key) {
    if (redis == nullptr) {
        return nullptr;
    }
    return std::make_unique<net::RedisPause>(*redis, sha256_of_fields({service.name, service.endpoint, key}));
}

}  // namespace

Machinery::Machinery(const Settings& settings, const Provision& provision, translate::Budget& budget,
                     const translate::Uploads& uploads, const TimeLimit& time_limit)
    : redis_(settings.redis.url.empty() ? nullptr : std::make_unique<cache::Redis>(settings.redis)),
      output_(open_output(settings)),
      database_(settings.cache_dir),
      store_(database_),
      digests_(database_),
      paragraphs_(database_, redis_.get()),
      document_jobs_(database_, redis_.get()),
      leases_(redis_.get()),
      locks_(settings.cache_dir, leases_),
      shared_pause_(share_pauses(redis_.get(), provision.service.provider().identity(), settings.service.api_key)),
      gate_(net::GateSettings{.ceiling = settings.max_concurrent,
                              .requests_per_second = settings.requests_per_second,
                              .shared_pause = shared_pause_.get()}),
      retrier_(gate_, settings.retry),
      ocr_(settings.ocr ? std::make_unique<batch::Ocr>(database_) : nullptr) {
    const services::AnyService& service = provision.service;
    const translate::Options options{.budget = &budget,
                                     .leases = &leases_,
                                     .glossaries = &provision.glossaries,
                                     .wind_down = time_limit.wind_down()};
    if (service.text) {
        translator_ =
            std::make_unique<translate::Translator>(*service.text, paragraphs_, retrier_, time_limit.stop(), options);
    } else {
        document_translator_ = std::make_unique<translate::DocumentTranslator>(
            *service.documents, document_jobs_, retrier_, time_limit.stop(), options, uploads);
    }
    if (settings.dry_run) {
        dry_run_ = std::make_unique<batch::DryRun>(service.text.get(), paragraphs_, provision.glossaries);
    }
}

batch::Parts Machinery::parts() {
    return {.rewriter = rewriter_,
            .translator = translator_.get(),
            .document_translator = document_translator_.get(),
            .store = store_,
            .digests = digests_,
            .output = output_,
            .locks = locks_,
            .ocr = ocr_.get(),
            .dry_run = dry_run_.get()};
}

Figures Machinery::figures() const {
    if (dry_run_) {
        return {dry_run_->counts(), retrier_.status()};
    }
    return {translator_ ? translator_->counts() : document_translator_->counts(), retrier_.status()};
}

}  // namespace pdftx::cli
