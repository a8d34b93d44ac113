#pragma once

#include <optional>
#include <set>
#include <unordered_map>

#include "text/segment.hpp"
#include "words/flaw.hpp"

namespace pdftx::translate {

/// Notices a service that gives different paragraphs the very same sentence, such as a warning about its quota.
class RepeatedReplies {
public:
    void add(const text::Segment& source, const text::Segment& reply);

    [[nodiscard]] std::optional<words::Flaw> flaw_of(const text::Segment& reply) const;

    /// Those that have been found out, without their placeholders.
    [[nodiscard]] const std::set<std::string>& found() const { return found_; }

private:
    std::unordered_map<std::size_t, std::set<std::size_t>> sources_by_reply_;  ///< Hashes of both.
    std::set<std::string> found_;
};

}  // namespace pdftx::translate
