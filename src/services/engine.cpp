#include "services/engine.hpp"

#include <algorithm>

#include "base/unicode.hpp"
#include "services/markers.hpp"
#include "services/tags.hpp"

namespace pdftx::services {

Engine::Engine(const Settings& settings, const Remote::Defaults& defaults, Spelling spelling, const Limits& limits)
    : HttpService(settings, defaults), spelling_(spelling), limits_(limits) {}

std::size_t Engine::price(const text::Segment& segment) const {
    return count_characters(spell(segment, spelling_));
}

bool Engine::keeps_happening(const Batch& batch, int times) {
    std::string all = batch.languages.to.tag();
    for (const text::Segment& segment : batch.segments) {
        all += spell(segment, spelling_);
    }
    const std::size_t hash = std::hash<std::string>()(all);
    const std::scoped_lock lock(mutex_);
    if (++setbacks_[hash] < times) {
        return false;
    }
    setbacks_.erase(hash);
    return true;
}

HttpService::Outgoing Engine::build(const Batch& batch, const std::stop_token& /*stop*/) {
    std::vector<std::string> texts;
    std::size_t characters = 0;
    for (const text::Segment& segment : batch.segments) {
        texts.push_back(spell(segment, spelling_for(batch)));
        characters += count_characters(texts.back());
    }
    Outgoing outgoing = request_for(texts, batch.languages);
    outgoing.characters = characters;
    return outgoing;
}

Reply Engine::read(const Batch& batch, const net::Response& response) {
    const std::vector<std::string> texts = texts_in(nlohmann::json::parse(response.body));
    Reply reply;
    reply.translations.resize(texts.size());
    for (std::size_t index = 0; index < std::min(texts.size(), batch.segments.size()); ++index) {
        reply.translations[index] = spelling_for(batch) == Spelling::markers
                                        ? read_markers(texts[index], batch.segments[index])
                                        : read_tags(texts[index]);
    }
    return reply;
}

std::string Engine::spell(const text::Segment& segment, Spelling spelling) {
    const auto write = spelling == Spelling::xml ? write_xml : spelling == Spelling::html ? write_html : write_markers;
    return to_utf8(to_utf32(write(segment)));  // Ill-formed UTF-8 would have the whole request refused.
}

}  // namespace pdftx::services
