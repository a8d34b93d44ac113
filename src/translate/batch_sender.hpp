// One sender's work on a few segments of one pair of languages, until each has an outcome. Usually that is one request.
// A batch that is refused is halved, and a segment that is too long is cut. Documents never fail together.
// attempt.hpp says what follows a bad reply.
#pragma once

#include <deque>

#include "translate/attempt.hpp"
#include "translate/channel.hpp"
#include "translate/question.hpp"
#include "words/plain_spelling.hpp"

namespace pdftx::translate {

class BatchSender {
public:
    /// What a model is shown besides the paragraphs.
    struct Context {
        std::string title;
        std::string previous;
    };

    BatchSender(Channel& channel, text::LanguagePair languages, Context context, const text::Glossaries* glossaries);

    /// It reports from run().
    void add(Attempt attempt) { loose_.push_back(std::move(attempt)); }

    /// Calls `after_reply` as soon as a reply's outcomes are reported, so that they can be stored before the next
    /// request. Throws UnusableReplies, and as Channel::send does.
    void run(const std::function<void()>& after_reply);

private:
    using Group = std::vector<Attempt>;
    using Plain = std::optional<words::PlainSpelling>;

    Group next_group();
    void cut_for_plain_engine();
    void send(Group group);
    void send_what_is_affordable_first(Group group);
    void send_each_document_alone(const Group& group);
    void judge(Attempt attempt, const Plain& plain, const std::optional<text::Segment>& reply, bool was_alone);
    void add_first(std::vector<Attempt> attempts);

    Channel& channel_;
    text::LanguagePair languages_;
    Context context_;
    const text::Glossaries* glossaries_;
    std::deque<Attempt> loose_;  ///< To be packed in any way.
    std::deque<Group> groups_;   ///< To be sent as they are.
};

}  // namespace pdftx::translate
