#pragma once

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

/// Counts the requests that segments would be packed into.
class RequestCounter {
public:
    explicit RequestCounter(const services::Limits& limits) : limits_(limits) {}

    void add(const text::Segment& segment) {
        const std::size_t size = packed_size(segment, limits_);
        if (count_ == 0 || segments_ >= limits_.segments || characters_ + size > limits_.characters) {
            ++count_;
            segments_ = characters_ = 0;
        }
        ++segments_;
        characters_ += size;
    }

    [[nodiscard]] std::size_t count() const { return count_; }

private:
    services::Limits limits_;
    std::size_t count_ = 0;
    std::size_t segments_ = 0;    ///< In the last request.
    std::size_t characters_ = 0;  ///< Likewise.
};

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

}  // namespace pdftx::translate
