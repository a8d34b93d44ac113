#include "batch/text_job.hpp"

#include "batch/reading.hpp"
#include "batch/source_language.hpp"
#include "batch/word_findings.hpp"
#include "text/written_form.hpp"

namespace pdftx::batch {
namespace {

std::vector<ListedText> listed(std::span<const text::Segment> sources, const translate::Result& result) {
    std::vector<ListedText> texts;
    for (const text::Segment& source : sources) {
        const std::optional<text::Segment>& translation = result.translations[texts.size()];
        texts.push_back({text::to_written(source), translation ? text::to_written(*translation) : ""});
    }
    for (const auto& [segment, flaw] : result.flaws) {
        texts[segment].finding = flaw.reason;
    }
    return texts;
}

}  // namespace

Outcome list_paragraphs(const Task& task, JobContext& context) {
    if (!task.source.problem.empty()) {
        throw FileError(task.source.problem);
    }
    const Slots::Slot in_memory = context.large_documents.take();
    const rewrite::Document document =
        read_source(task, SourceFile::examine(task.source.path, context.digests), context);
    const SourceLanguage language(document.segments(), context.settings.from, task.edition.language);
    if (document.segments().empty() || language.is_the_target()) {
        return {Status::skipped,
                language.is_the_target() ? "it is already in " + language.detected()->name() : document.why_empty()};
    }
    Outcome outcome{.status = Status::cached, .pages = document.page_count()};
    const text::LanguagePair languages = language.pair(outcome.findings);
    const cache::Privacy privacy = privacy_of(document, context.settings);
    const memory::Division division(context.memories.of(languages.to), paragraphs_of(document), context.recall,
                                    languages, privacy);
    translate::Result result =
        division.complete(context.recall->find(division.open(document.segments()), languages, privacy));
    add_ignored_terms(context.glossaries.of(languages.to), document.segments(), division, result);
    outcome.source_language = languages.from.tag();
    outcome.texts = listed(document.segments(), result);
    for (std::size_t segment = 0; segment < outcome.texts.size(); ++segment) {
        outcome.texts[segment].formulas = document.formulas_of(segment);
        outcome.texts[segment].page = document.page_of(segment);
    }
    return outcome;
}

Outcome translate_texts(const Task& task, JobContext& context, const std::shared_ptr<translate::Spending>& spending) {
    std::vector<text::Segment> sources;
    std::ranges::transform(context.texts, std::back_inserter(sources), text::from_written);
    const text::LanguagePair languages{context.settings.from.value(), task.edition.language, false};
    if (context.dry_run != nullptr) {
        spending->add({.characters = context.dry_run->add_paragraphs(sources, languages, cache::Privacy::local_only)});
        return {Status::translated};
    }
    // They may come from locked files.
    const translate::Result result =
        context.translator->translate(sources, languages, {}, cache::Privacy::local_only, spending);
    return {.status = Status::translated, .texts = listed(sources, result)};
}

}  // namespace pdftx::batch
