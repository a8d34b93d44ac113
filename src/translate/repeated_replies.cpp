#include "translate/repeated_replies.hpp"

#include <algorithm>

#include "base/ascii.hpp"
#include "base/text_file.hpp"

namespace pdftx::translate {
namespace {

/// In bytes. Different words and short phrases often share a translation.
constexpr std::size_t shortest_sentence = 24;

/// Two paragraphs may differ only in a spelling.
constexpr std::size_t fewest_sources = 3;

constexpr std::size_t most_remembered = 20'000;

std::string wording_of(const text::Segment& reply) {
    return std::string(trim(reply.plain_text()));
}

}  // namespace

void RepeatedReplies::add(const text::Segment& source, const text::Segment& reply) {
    const std::string wording = wording_of(reply);
    if (wording.size() < shortest_sentence) {
        return;
    }
    if (sources_by_reply_.size() >= most_remembered) {
        sources_by_reply_.clear();
    }
    // Capitals, spaces and punctuation do not make another paragraph.
    std::string letters = ascii_lower(source.plain_text());
    std::erase_if(letters, [](unsigned char byte) { return byte < 0x80 && std::isalnum(byte) == 0; });
    const std::hash<std::string> hash;
    std::set<std::size_t>& sources = sources_by_reply_[hash(wording)];
    sources.insert(hash(letters));
    if (sources.size() >= fewest_sources) {
        found_.insert(wording);
    }
}

std::optional<words::Flaw> RepeatedReplies::flaw_of(const text::Segment& reply) const {
    if (found_.empty() || !found_.contains(wording_of(reply))) {
        return std::nullopt;
    }
    return words::Flaw{words::Flaw::Kind::same_reply, true, "other paragraphs got the very same reply"};
}

}  // namespace pdftx::translate
