#include "translate/batch_sender.hpp"

#include <memory>

#include "text/edit.hpp"
#include "translate/assembly.hpp"
#include "translate/check.hpp"
#include "translate/packing.hpp"

namespace pdftx::translate {

using net::Action;
using text::Segment;

BatchSender::BatchSender(Channel& channel, text::LanguagePair languages, std::string title,
                         const text::Glossaries* glossaries)
    : channel_(channel), languages_(std::move(languages)), title_(std::move(title)), glossaries_(glossaries) {}

void BatchSender::add(Segment source, Report report) {
    loose_.push_back({std::move(source), std::move(report)});
}

void BatchSender::run(const std::function<void()>& after_reply) {
    while (!groups_.empty() || !loose_.empty()) {
        if (Group group = next_group(); !group.empty()) {
            send(std::move(group));
        }
        after_reply();
    }
}

BatchSender::Group BatchSender::next_group() {
    if (!groups_.empty()) {
        Group group = std::move(groups_.front());
        groups_.pop_front();
        return group;
    }
    const services::Limits limits = channel_.limits();
    const std::size_t count = count_fitting(loose_, limits, [](const Unit& unit) -> auto& { return unit.source; });
    Group group;
    for (std::size_t taken = 0; taken < count; ++taken) {
        Unit unit = std::move(loose_.front());
        loose_.pop_front();
        const bool too_long = packed_size(unit.source, limits) > limits.segment_characters;
        if (auto halves = too_long ? text::cut_in_two(unit.source) : std::vector<Segment>{}; !halves.empty()) {
            cut(unit, std::move(halves), /*into_fragments=*/false);
        } else {
            group.push_back(std::move(unit));
        }
    }
    return group;
}

void BatchSender::send(Group group) {
    services::Batch batch{.languages = languages_, .title = title_};
    for (const Unit& unit : group) {
        batch.segments.push_back(unit.source);
    }
    batch.terms = terms_to_tell(channel_.service(), glossaries_, languages_.to, batch.segments);
    const services::Limits limits_before = channel_.limits();
    services::Reply reply;
    try {
        reply = channel_.send(batch);
    } catch (const OverBudget&) {
        if (group.size() == 1) {
            throw;
        }
        send_what_is_affordable_first(std::move(group));
        return;
    }
    const Action action = reply.verdict.action;

    if (action == Action::accept) {
        for (std::size_t index = 0; index < group.size(); ++index) {
            judge(std::move(group[index]), reply.translations[index], group.size() == 1);
        }
    } else if (action == Action::split && channel_.limits() != limits_before) {
        loose_.insert(loose_.begin(), group.begin(), group.end());
    } else if (action != Action::fail_whole && group.size() > 1) {
        const auto middle = group.begin() + std::ssize(group) / 2;
        groups_.emplace_front(middle, group.end());
        groups_.emplace_front(group.begin(), middle);
    } else if (auto halves = action == Action::split ? text::cut_in_two(group[0].source) : std::vector<Segment>{};
               !halves.empty()) {
        cut(group[0], std::move(halves), /*into_fragments=*/false);
    } else {
        for (const Unit& unit : group) {
            unit.report({.reason = reply.verdict.reason, .is_refusal = action != Action::fail_whole});
        }
    }
}

/// Otherwise a budget smaller than one batch would buy nothing, night after night.
void BatchSender::send_what_is_affordable_first(Group group) {
    const services::Limits affordable{.segments = group.size() - 1, .characters = channel_.budget().left()};
    const std::size_t count = count_fitting(group, affordable, [](const Unit& unit) -> auto& { return unit.source; });
    const auto end = group.begin() + static_cast<std::ptrdiff_t>(count);
    groups_.emplace_front(end, group.end());
    groups_.emplace_front(group.begin(), end);
}

void BatchSender::judge(Unit unit, const std::optional<Segment>& reply, bool was_alone) {
    const Segment translation = text::with_tidy_spaces(reply.value_or(Segment{}));
    const std::optional<std::string> flaw =
        reply ? find_flaw(unit.source, translation, unit.is_fragment) : "the service damaged the markup";
    const bool has_markup = text::has_styles(unit.source) || !text::placeholders_of(unit.source).empty();
    if (!flaw) {
        unit.report({.translation = translation});
    } else if (!was_alone && (channel_.service().reads_context() || !has_markup)) {
        groups_.push_back({std::move(unit)});
    } else if (text::has_styles(unit.source)) {
        unit.source = text::without_styles(unit.source);
        loose_.push_back(std::move(unit));
    } else if (auto fragments = text::cut_at_placeholders(unit.source); fragments.size() > 1) {
        cut(unit, std::move(fragments), /*into_fragments=*/true);
    } else {
        unit.report({.reason = *flaw, .is_refusal = true});
    }
}

void BatchSender::cut(const Unit& unit, std::vector<Segment> parts, bool into_fragments) {
    const auto assembly = std::make_shared<Assembly>(parts);
    for (std::size_t index = 0; index < parts.size(); ++index) {
        Report report = [assembly, index, report_whole = unit.report](Outcome outcome) {
            if (auto whole = assembly->add(index, std::move(outcome))) {
                report_whole(std::move(*whole));
            }
        };
        if (text::count_letters(parts[index]) == 0) {
            report({.translation = parts[index]});
        } else {
            loose_.push_back({text::with_tidy_spaces(parts[index]), std::move(report), into_fragments});
        }
    }
}

}  // namespace pdftx::translate
