#include "batch/file_job.hpp"

#include "base/error.hpp"
#include "base/sha256.hpp"
#include "base/unicode.hpp"
#include "batch/reading.hpp"
#include "batch/recovery.hpp"
#include "batch/source_language.hpp"
#include "batch/word_findings.hpp"

namespace pdftx::batch {
namespace {

/// A document up to this size takes little memory, and too few requests to keep a permit busy for long.
constexpr int small_pages = 3;
constexpr std::int64_t small_bytes = 2'000'000;

class FileJob {
public:
    FileJob(const Task& task, const SourceFile& source, JobContext& context,
            std::shared_ptr<translate::Spending> spending)
        : task_(task),
          context_(context),
          spending_(std::move(spending)),
          source_(source),
          key_(context.keys.of_result(source.sha256, task.edition, memory_stamp(task, source, context))) {}

    Outcome run() {
        const KeyLocks::Guard among_copies(context_.results_under_way, key_);
        if (std::optional<Outcome> outcome = keep_existing()) {
            return *outcome;
        }
        if (!claim_place()) {
            return kept_as_edited();
        }
        std::optional<cache::FileRecord> record = if_wanted(context_.store.peek(key_));
        if (std::optional<Outcome> outcome = record ? std::nullopt : recall_skip()) {
            return *outcome;
        }
        if (context_.dry_run != nullptr) {
            return estimate(record ? record : recovered());
        }
        // A stored result needs no lock, which saves a night of cached files two trips to Redis each.
        if (record && restore(*record)) {
            context_.store.count_use(*record);
            return with_result(Status::cached, *record);
        }
        const ResultLock lock = context_.locks.take(key_, context_.stop);
        if (record = recovered(); record && store_again(*record, result_path(), context_.store)) {
            context_.store.count_use(*record);
            context_.output.adopt_final(task_.result, *record);
            return with_result(Status::cached, *record);
        }
        const std::optional<cache::FileRecord> stored = context_.store.peek(key_);
        const bool is_passed_over = stored && !if_wanted(stored);
        record = is_passed_over ? std::nullopt : context_.store.find(key_);
        return record && restore(*record) ? with_result(Status::cached, *record) : translate();
    }

private:
    /// A whole-document service's result does not depend on our version.
    [[nodiscard]] bool is_outdated(const cache::FileRecord& record) const {
        return context_.translator != nullptr && record.version < rewrite::result_version;
    }

    /// Nothing if the settings ask for this result to be made again.
    std::optional<cache::FileRecord> if_wanted(std::optional<cache::FileRecord> record) const {
        const std::scoped_lock lock(context_.mutex);
        const bool is_to_redo = context_.settings.redo && !context_.redone.contains(key_);
        return !record || is_to_redo || (context_.settings.refresh && is_outdated(*record)) ? std::nullopt
                                                                                            : std::move(record);
    }

    /// The record of the wanted result, if the store has none and the result lies in its place.
    std::optional<cache::FileRecord> recovered() {
        const bool may_stay = existing_.is_current && !context_.settings.redo && !context_.store.peek(key_);
        return may_stay ? if_wanted(recover_record(task_, source_, existing_, context_)) : std::nullopt;
    }

    /// The record of the result that lies in its place, if other settings made that from this very source.
    [[nodiscard]] std::optional<cache::FileRecord> made_otherwise() const {
        if (existing_.last_key.empty() || existing_.last_key == key_) {
            return std::nullopt;
        }
        std::optional<cache::FileRecord> record = context_.store.peek(existing_.last_key);
        if (!record && context_.settings.keeps_existing) {
            record = recover_record(task_, source_, existing_, context_);
        }
        return record && record->source_sha256 == source_.sha256 ? record : std::nullopt;
    }

    std::optional<Outcome> keep_existing() {
        if (!context_.settings.keeps_existing) {
            return std::nullopt;
        }
        existing_ = context_.output.existing_at(task_.result, key_, context_.digests);
        const std::optional<cache::FileRecord> record = if_wanted(made_otherwise());
        if (!record) {
            return std::nullopt;
        }
        if (context_.dry_run == nullptr) {
            context_.store.count_use(*record);
        }
        if (existing_.sha256 == record->result_sha256) {
            return with_result(Status::cached, *record);
        }
        return context_.settings.force ? std::nullopt : std::optional(kept_as_edited());
    }

    /// False when the result is there already and the user has since worked on it.
    bool claim_place() {
        existing_ = context_.output.existing_at(task_.result, key_, context_.digests);
        if (context_.settings.force) {
            return true;
        }
        if (existing_.kind == ExistingFile::Kind::foreign) {
            throw FileError(result_path() +
                            " is in the way, and pdftx did not write it or it has been edited; move it, or replace it "
                            "with --force");
        }
        return existing_.kind != ExistingFile::Kind::edited;
    }

    [[nodiscard]] Outcome kept_as_edited() const {
        return {Status::skipped, result_path() + " has been edited and is kept; --force replaces it"};
    }

    Outcome estimate(const std::optional<cache::FileRecord>& record) {
        if (record && (existing_.sha256 == record->result_sha256 || context_.store.contents_of(*record))) {
            return with_result(Status::cached, *record);
        }
        if (const std::optional<int> pages = context_.dry_run->pages_of_result(key_)) {
            return with_result(Status::cached, {.pages = *pages, .version = rewrite::result_version});
        }
        return translate();
    }

    Outcome would_be_translated(const cache::FileRecord& record) {
        context_.dry_run->add_result(key_, record.pages);
        return with_result(Status::translated, record);
    }

    /// False when the stored PDF is needed and has been lost.
    bool restore(const cache::FileRecord& record) {
        if (existing_.sha256 == record.result_sha256) {
            context_.output.adopt_final(task_.result, record);
        } else if (const auto contents = context_.store.contents_of(record)) {
            context_.output.deliver_final(task_.result, *contents, record);
            context_.digests.learn_later(result_path());
        } else {
            return false;
        }
        return true;
    }

    /// The version rises when what is skipped changes, as it does not with the layout.
    [[nodiscard]] std::string skip_key() const {
        constexpr std::string_view version = "1";
        return sha256_of_fields({key_, version});
    }

    std::optional<Outcome> recall_skip() {
        const std::string key = skip_key();
        const std::optional<cache::Skip> known = context_.store.peek_skip(key);
        if (!known) {
            return std::nullopt;
        }
        if (context_.dry_run == nullptr) {
            context_.store.count_use(key);
        }
        return skipped(known->reason, known->pages);
    }

    Outcome skip(const std::string& reason, const rewrite::Document& document) {
        if (context_.dry_run == nullptr) {
            source_.require_unchanged();
            context_.store.store_skip(skip_key(), {source_.sha256, reason, document.page_count()});
        }
        // Reading a scan can take minutes, in which someone may have saved a file there.
        if (context_.settings.copies_skipped && !claim_place()) {
            return kept_as_edited();
        }
        return skipped(reason, document.page_count());
    }

    /// For a source that needs no translation, whose place has been claimed.
    Outcome skipped(const std::string& reason, int pages) {
        if (!context_.settings.copies_skipped) {
            return {Status::skipped, reason, pages};
        }
        if (task_.edition.is_excerpt) {
            return {Status::skipped, reason + "; it is not copied, since an excerpt must not hold the other pages",
                    pages};
        }
        if (context_.dry_run == nullptr) {
            copy_source();
        }
        return {.status = Status::skipped, .reason = reason, .pages = pages, .has_result = true};
    }

    void copy_source() {
        if (existing_.sha256 == source_.sha256) {
            context_.output.adopt(task_.result, {source_.sha256, key_});
        } else {
            context_.output.deliver_copy(task_.result, source_, key_);
            context_.digests.learn_later(result_path());
        }
    }

    Outcome translate() {
        Slots::Slot in_memory = context_.large_documents.take();
        rewrite::Document document = read_source(task_, source_, context_);
        if (document.page_count() <= small_pages && source_.stamp.size <= small_bytes) {
            in_memory.reset();
        }
        if (context_.translator != nullptr && document.segments().empty()) {
            return skip(document.why_empty(), document);
        }
        const SourceLanguage language = compute(task_, context_, [&] {
            return SourceLanguage(document.segments(), context_.settings.from, task_.edition.language);
        });
        if (language.is_the_target()) {
            return skip("it is already in " + language.detected()->name(), document);
        }
        if (context_.dry_run == nullptr) {
            context_.output.prepare(task_.result);
        }
        cache::FileRecord record{.key = key_,
                                 .source_sha256 = source_.sha256,
                                 .source_size = source_.stamp.size,
                                 .pages = pages_in_result(task_.edition, document),
                                 .from = language.detected() ? language.detected()->tag() : "",
                                 .to = task_.edition.language.tag(),
                                 .service = context_.service.name,
                                 .version = rewrite::result_version};
        return context_.translator != nullptr ? translate_paragraphs(document, language, std::move(record))
                                              : translate_whole(document, std::move(record));
    }

    Outcome translate_paragraphs(rewrite::Document& document, const SourceLanguage& language,
                                 cache::FileRecord record) {
        const text::LanguagePair languages = language.pair(record.findings);
        record.from = languages.from.tag();
        const cache::Privacy privacy = privacy_of(document, context_.settings);
        const memory::Division division(context_.memories.of(languages.to), paragraphs_of(document),
                                        context_.settings.redo ? nullptr : context_.recall, languages, privacy);
        if (context_.dry_run != nullptr) {
            spending_->add({.characters = context_.dry_run->add_paragraphs(division.open(document.segments()),
                                                                           languages, privacy)});
            return would_be_translated(record);
        }
        translate::Result result = division.complete(context_.translator->translate(
            division.open(document.segments()), languages, document.title(), privacy, spending_));
        add_ignored_terms(context_.glossaries.of(languages.to), document.segments(), division, result);
        return write(document, result, std::move(record));
    }

    Outcome translate_whole(const rewrite::Document& document, cache::FileRecord record) {
        if (document.is_locked()) {
            throw FileError(
                "it is locked, and " + record.service +
                " would need a decrypted copy; choose a --service that takes paragraphs, or decrypt it yourself");
        }
        translate::DocumentOrder order{key_,
                                       {source_.path, context_.settings.from, task_.edition.language},
                                       0,
                                       context_.settings.redo,
                                       spending_.get()};
        for (const text::Segment& segment : document.segments()) {
            order.characters += count_characters(segment.plain_text());
        }
        if (context_.dry_run != nullptr) {
            spending_->add({.characters = context_.document_translator->estimate(order)});
            context_.dry_run->add_whole_document(spending_->total().characters);
            return would_be_translated(record);
        }
        AtomicFile draft = context_.store.draft(key_);
        context_.document_translator->translate(order, draft.path());
        const cache::ResultInputs inputs{.characters = static_cast<std::int64_t>(order.characters), .requests = 1};
        Outcome outcome = keep(draft, std::move(record), {}, &inputs);
        context_.document_translator->settle(key_);
        return outcome;
    }

    Outcome write(rewrite::Document& document, const translate::Result& translated, cache::FileRecord record) {
        const std::string gaps = translated.failures.empty() ? "" : describe_failures(translated.failures, document);
        // A whole result of this very source, from before the cache was cleared, is better than one with gaps.
        if (!gaps.empty() && (translated.failures.size() == translated.translations.size() || existing_.is_current)) {
            throw FileError(gaps);
        }

        add_findings_about_words(translated, document, record.findings);
        AtomicFile draft = context_.store.draft(key_);
        const std::vector<Finding> findings = compute(task_, context_, [&] {
            return document.write(translated.translations,
                                  {record.to, context_.settings.font, task_.edition.layout, record.from, record.service,
                                   task_.edition.is_excerpt},
                                  draft.path());
        });
        std::ranges::copy(findings, std::back_inserter(record.findings));
        const bool is_final = gaps.empty() && !document.lacks_fonts();
        return keep(draft, std::move(record), gaps, is_final ? &translated.inputs : nullptr);
    }

    /// Without its inputs it is not stored: the next run asks for what is missing, or finds a new font.
    Outcome keep(AtomicFile& draft, cache::FileRecord record, const std::string& gaps,
                 const cache::ResultInputs* inputs) {
        source_.require_unchanged();
        record.result_sha256 = sha256_of_file(draft.path());
        record.result_size = static_cast<std::int64_t>(std::filesystem::file_size(draft.path()));
        const std::filesystem::path contents =
            inputs != nullptr ? context_.store.store(record, draft, *inputs) : draft.path();

        if (const std::scoped_lock lock(context_.mutex); context_.settings.redo && inputs != nullptr) {
            context_.redone.insert(key_);
        }

        // Translating can take minutes, in which someone may have saved a file there.
        if (!claim_place()) {
            return kept_as_edited();
        }
        if (inputs != nullptr) {
            record.characters = inputs->characters;
            record.requests = inputs->requests;
            context_.output.deliver_final(task_.result, contents, record);
        } else {
            // A result with gaps is not the one that the key stands for, and must not pass for it once edited.
            context_.output.deliver(
                task_.result, contents,
                {record.result_sha256, gaps.empty() ? key_ : "incomplete", ResultLog::Standing::provisional});
        }
        context_.digests.learn_later(result_path());
        return with_result(gaps.empty() ? Status::translated : Status::failed, record, gaps);
    }

    [[nodiscard]] Outcome with_result(Status status, const cache::FileRecord& record,
                                      const std::string& reason = {}) const {
        return {.status = status,
                .reason = reason,
                .pages = record.pages,
                .has_result = true,
                .findings = record.findings,
                .is_outdated = is_outdated(record),
                .has_new_settings = status == Status::translated && made_otherwise(),
                .replaces_result = existing_.kind != ExistingFile::Kind::nothing,
                .cached_characters = status == Status::cached ? static_cast<std::uint64_t>(record.characters) : 0};
    }

    [[nodiscard]] std::string result_path() const { return context_.output.root() / task_.result; }

    const Task& task_;
    JobContext& context_;
    std::shared_ptr<translate::Spending> spending_;
    const SourceFile& source_;
    std::string key_;
    ExistingFile existing_;
};

}  // namespace

Outcome run_file_job(const Task& task, JobContext& context, const std::shared_ptr<translate::Spending>& spending) {
    if (!task.source.problem.empty()) {
        throw FileError(task.source.problem);
    }
    if (task.result_is_a_source) {
        throw FileError("its result would replace the source " + task.result.filename().string() +
                        "; choose another --output-dir");
    }
    const SourceFile source = SourceFile::examine(task.source.path, context.digests);
    return source.blaming_changes([&] { return FileJob(task, source, context, spending).run(); });
}

}  // namespace pdftx::batch
