#pragma once

#include <functional>
#include <ranges>

#include "base/unicode.hpp"
#include "services/service.hpp"
#include "text/markup.hpp"

namespace pdftx::translate {

/// In characters. Every service's markup is about as long as the neutral one.
inline std::size_t packed_size(const text::Segment& segment) {
    return count_characters(text::to_markup(segment));
}

/// In the unit of the limits.
inline std::size_t packed_size(const text::Segment& segment, const services::Limits& limits) {
    return limits.counts_bytes ? text::to_markup(segment).size() : packed_size(segment);
}

/// How many of the first items go into one request: at least one, if there is one.
template <typename Items, typename SourceOf>
std::size_t count_fitting(const Items& items, const services::Limits& limits, SourceOf source_of) {
    std::size_t count = 0;
    std::size_t characters = 0;
    for (const auto& item : items) {
        characters += packed_size(source_of(item), limits);
        if (count > 0 && (count >= limits.segments || characters > limits.characters)) {
            break;
        }
        ++count;
    }
    return count;
}

/// How many requests all of the items are packed into.
template <typename Items, typename SourceOf = std::identity>
std::size_t count_requests(const Items& items, const services::Limits& limits, SourceOf source_of = {}) {
    std::size_t requests = 0;
    for (std::ranges::subrange rest(items); !rest.empty(); ++requests) {
        rest.advance(count_fitting(rest, limits, source_of));
    }
    return requests;
}

}  // namespace pdftx::translate
