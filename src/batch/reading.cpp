#include "batch/reading.hpp"

namespace pdftx::batch {

rewrite::Document read_source(const Task& task, const SourceFile& source, JobContext& context) {
    if (context.monitor != nullptr) {
        context.monitor->admit(task, source.sha256);
    }
    const Settings& settings = context.settings;
    const rewrite::ReadOptions options{
        .needs_text = context.translator != nullptr,
        .passwords = context.passwords,
        .pages = task.edition.pages,
        .skipped = settings.skipped,
        .recogniser = context.ocr != nullptr ? context.ocr->recogniser(settings.from, context.stop) : nullptr,
        .keeps_lines = false};
    return source.blaming_changes(
        [&] { return compute(task, context, [&] { return context.rewriter.read(source.path, options); }); });
}

int pages_in_result(const Edition& edition, const rewrite::Document& document) {
    const int all = document.page_count();
    return edition.is_excerpt ? static_cast<int>(edition.pages.indices(all).size()) : all;
}

std::vector<memory::Paragraph> paragraphs_of(const rewrite::Document& document) {
    std::vector<memory::Paragraph> paragraphs;
    for (const text::Segment& segment : document.segments()) {
        paragraphs.push_back({segment, document.formulas_of(paragraphs.size())});
    }
    return paragraphs;
}

cache::Privacy privacy_of(const rewrite::Document& document, const Settings& settings) {
    return document.is_locked() && !settings.shares_locked_text ? cache::Privacy::local_only : cache::Privacy::shared;
}

std::string memory_stamp(const Task& task, const SourceFile& source, JobContext& context) {
    const memory::Memory& memory = context.memories.of(task.edition.language);
    if (memory.empty()) {
        return "";
    }
    const std::string key = context.keys.of_passages(source.sha256, task.edition);
    std::optional<std::vector<memory::Digest>> passages = context.passage_lists.find(key);
    if (!passages) {
        const Slots::Slot in_memory = context.large_documents.take();
        const rewrite::Document document = read_source(task, source, context);
        passages = compute(task, context, [&] { return memory::passages_of(paragraphs_of(document)); });
        source.require_unchanged();
        if (context.dry_run == nullptr) {
            context.passage_lists.store(key, source.sha256, *passages);
        }
    }
    return memory.stamp_for(*passages);
}

}  // namespace pdftx::batch
