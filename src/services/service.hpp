// A service spells one request, reads its reply and says what an error calls for. Packing, retrying, splitting,
// checking and caching are shared, and happen elsewhere.
#pragma once

#include <chrono>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "net/verdict.hpp"
#include "text/language.hpp"
#include "text/segment.hpp"
#include "text/term.hpp"

namespace pdftx::services {

/// Whatever decides a translation besides text and languages. It goes into cache keys, so it holds no secret.
struct Identity {
    std::string name;
    std::string endpoint;
    std::string model;
    std::string prompt;  ///< The user's extra instruction.
    std::string query;   ///< The endpoint's, without credentials. Version 1's keys lack it.
};

/// The most that one request may hold. A service may lower them as it learns.
struct Limits {
    std::size_t segments = 1;
    std::size_t characters = 0;          ///< In all.
    std::size_t segment_characters = 0;  ///< In one segment; longer ones are cut between sentences.
    bool counts_bytes = false;           ///< Both sizes are in UTF-8 bytes instead.
    std::size_t grown_characters = 0;    ///< If more than `characters`: what is allowed while it answers in time.

    bool operator==(const Limits&) const = default;
};

struct Batch {
    std::vector<text::Segment> segments;
    text::LanguagePair languages;
    std::string title;              ///< The document's, as context.
    std::vector<text::Term> terms;  ///< The glossary's that occur in the segments, if the service takes terms.
    std::string previous;           ///< The paragraph before the first, as context.
};

struct Reply {
    net::Verdict verdict;
    std::vector<std::optional<text::Segment>> translations;  ///< Unchecked; nothing where the markup is unreadable.
    std::size_t characters = 0;                              ///< That may have been billed, markup included.
    std::size_t input_tokens = 0;
    std::size_t output_tokens = 0;
};

/// What services of paragraphs and of whole documents have in common.
class Provider {
public:
    virtual ~Provider() = default;

    [[nodiscard]] virtual Identity identity() const = 0;

    /// Why these languages cannot be translated and what to do about it, where that is known without a request.
    /// Without `from`, the question is whether any language can be translated into `to`.
    [[nodiscard]] virtual std::optional<std::string> objection(const std::optional<text::Language>& /*from*/,
                                                               const text::Language& /*to*/) const {
        return std::nullopt;
    }

    /// Whether it can be told this region or script, such as fr-CA. Otherwise it writes the language's usual one.
    [[nodiscard]] virtual bool has_variant(const text::Language& /*to*/) const { return true; }

    /// The same objection, by asking the server once. One that will not tell has no objection. Throws Stopped.
    [[nodiscard]] virtual std::optional<std::string> ask_for_objection(const std::optional<text::Language>& /*from*/,
                                                                       const text::Language& /*to*/,
                                                                       const std::stop_token& /*stop*/) {
        return std::nullopt;
    }
};

/// Thread-safe.
class Service : public Provider {
public:
    [[nodiscard]] virtual Limits limits() const = 0;

    /// The service's limits within the user's: what requests are packed by.
    [[nodiscard]] Limits capped_limits() const;

    /// Call it before the service is shared between threads.
    void cap_requests(std::optional<std::size_t> characters) { cap_ = characters; }

    /// How long a request may take before it is given up.
    [[nodiscard]] virtual std::chrono::milliseconds timeout() const { return std::chrono::days(1); }

    /// Whether a segment may come out differently among other segments, so that asking for it alone can help.
    [[nodiscard]] virtual bool reads_context() const { return false; }

    /// Whether its protocol has markup. Otherwise it is tried on a few paragraphs first.
    [[nodiscard]] virtual bool promises_markup() const { return false; }

    /// Whether it can be told a glossary's terms. Otherwise they travel as placeholders.
    [[nodiscard]] virtual bool takes_terms() const { return false; }

    /// The characters that sending a segment counts as: its length in this service's own markup.
    [[nodiscard]] virtual std::size_t price(const text::Segment& segment) const;

    /// One attempt, made under a permit. Throws Stopped.
    virtual Reply send(const Batch& batch, const std::stop_token& stop) = 0;

private:
    std::optional<std::size_t> cap_;
};

}  // namespace pdftx::services
