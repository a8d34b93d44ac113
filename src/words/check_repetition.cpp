#include <cstdint>

#include <unicode/uchar.h>

#include "words/check_parts.hpp"

namespace pdftx::words {
namespace {

/// Characters that must recur before a period is tried.
constexpr std::size_t window = 6;

/// Text that follows itself at once, whatever the spaces and punctuation.
struct Repetition {
    std::size_t times = 1;
    double weight = 0;  ///< Of all but the first time.
};

std::size_t slot_of(std::u32string_view characters, std::size_t slots) {
    std::uint64_t hash = 0;
    for (const char32_t character : characters) {
        hash = (hash + character) * 0x9E3779B97F4A7C15;
    }
    return (hash >> 32) % slots;
}

/// One pass: a period holds while it predicts the text. The last place of the latest characters suggests the next.
std::vector<Repetition> repetitions_in(const Prose& prose) {
    std::u32string kept;
    std::ranges::copy_if(prose.folded, std::back_inserter(kept), [](char32_t character) {
        return is_letter_or_mark(character) || u_isdigit(static_cast<UChar32>(character));
    });
    const std::u32string_view text = kept;
    std::vector<Repetition> result;
    std::vector<std::size_t> last_end(text.size() * 4 + 1);
    std::size_t period = 0;
    std::size_t run = 0;
    for (std::size_t end = window; end <= text.size() + 1; ++end) {
        if (period > 0 && end <= text.size() && text[end - 1] == text[end - 1 - period]) {
            ++run;
        } else if (period > 0) {
            if (run >= period) {
                Repetition& found = result.emplace_back(Repetition{run / period + 1});
                for (const char32_t character : text.substr(end - 1 - run, run)) {
                    found.weight += is_letter_or_mark(character) ? weight_of(script_of(character)) : 0;
                }
            }
            period = 0;
        }
        if (end <= text.size()) {
            const std::u32string_view latest = text.substr(end - window, window);
            std::size_t slot = slot_of(latest, last_end.size());
            while (last_end[slot] > 0 && text.substr(last_end[slot] - window, window) != latest) {
                slot = (slot + 1) % last_end.size();
            }
            std::size_t& last = last_end[slot];
            if (period == 0 && last > 0) {
                period = end - last;
                run = window;
            }
            last = end;
        }
    }
    return result;
}

}  // namespace

std::optional<Flaw> check_repetition(const Prose& source, const Prose& reply) {
    std::vector<Repetition> loops = repetitions_in(reply);
    std::erase_if(loops, [](const Repetition& loop) { return loop.weight < (loop.times >= 4 ? 20 : 32); });
    if (loops.empty()) {
        return std::nullopt;
    }
    // A source that repeats itself explains as many times, or a little more where two of its words translate alike.
    std::size_t explained_times = 1;
    for (const Repetition& own : repetitions_in(source)) {
        explained_times = std::max(explained_times, own.times + own.times / 2);
    }
    const Repetition worst = std::ranges::max(loops, {}, &Repetition::times);
    if (worst.times <= explained_times || (worst.times == 2 && reply.weight - source.weight < worst.weight / 2)) {
        return std::nullopt;
    }
    const bool is_certain = worst.times >= explained_times + (worst.weight >= 80 ? 2 : 5);
    return Flaw{Flaw::Kind::loop, is_certain, "the reply repeats itself"};
}

}  // namespace pdftx::words
