#pragma once

#include "batch/batch.hpp"
#include "cli/provision.hpp"
#include "cli/settings.hpp"
#include "cli/summary.hpp"
#include "cli/time_limit.hpp"

namespace pdftx::cli {

/// The long-lived parts of a batch, wired together. Each comes after those that it uses.
class Machinery {
public:
    /// The references must outlive it. The output folder must be locked. Throws RunError and std::system_error.
    Machinery(const Settings& settings, const Provision& provision, translate::Budget& budget,
              const translate::Uploads& uploads, const TimeLimit& time_limit);

    [[nodiscard]] batch::Parts parts();
    [[nodiscard]] cache::Database& database() { return database_; }
    [[nodiscard]] Figures figures() const;

private:
    std::unique_ptr<cache::Redis> redis_;
    batch::OutputFolder output_;
    cache::Database database_;
    cache::FileStore store_;
    cache::Digests digests_;
    cache::ParagraphCache paragraphs_;
    cache::DocumentJobs document_jobs_;
    cache::Leases leases_;
    batch::ResultLocks locks_;
    std::unique_ptr<net::SharedPause> shared_pause_;
    net::PermitGate gate_;
    net::Retrier retrier_;
    std::unique_ptr<translate::Translator> translator_;
    std::unique_ptr<translate::DocumentTranslator> document_translator_;
    std::unique_ptr<batch::DryRun> dry_run_;
    std::unique_ptr<batch::Ocr> ocr_;
    rewrite::Rewriter rewriter_;
};

}  // namespace pdftx::cli
