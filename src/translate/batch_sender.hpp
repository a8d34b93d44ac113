// One sender's work on a few segments of one document, until each has an outcome. Usually that is one request.
// A batch that is refused is halved, and a segment that is too long is cut. A segment whose reply fails the checks
// is asked for again with less to go wrong: alone, then without styles, then in fragments between its placeholders.
#pragma once

#include <deque>
#include <functional>

#include "translate/channel.hpp"
#include "translate/outcome.hpp"
#include "translate/question.hpp"

namespace pdftx::translate {

class BatchSender {
public:
    using Report = std::function<void(Outcome)>;

    BatchSender(Channel& channel, text::LanguagePair languages, std::string title, const text::Glossaries* glossaries);

    /// `report` is called once, from run().
    void add(text::Segment source, Report report);

    /// Calls `after_reply` as soon as a reply's outcomes are reported, so that they can be stored before the next
    /// request. Throws as Channel::send does.
    void run(const std::function<void()>& after_reply);

private:
    struct Unit {
        text::Segment source;
        Report report;
        bool is_fragment = false;
    };
    using Group = std::vector<Unit>;

    Group next_group();
    void send(Group group);
    void send_what_is_affordable_first(Group group);
    void judge(Unit unit, const std::optional<text::Segment>& reply, bool was_alone);
    void cut(const Unit& unit, std::vector<text::Segment> parts, bool into_fragments);

    Channel& channel_;
    text::LanguagePair languages_;
    std::string title_;
    const text::Glossaries* glossaries_;
    std::deque<Unit> loose_;    ///< To be packed in any way.
    std::deque<Group> groups_;  ///< To be sent as they are.
};

}  // namespace pdftx::translate
