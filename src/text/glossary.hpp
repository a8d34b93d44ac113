// Terms match as whole words, the longest first. Letter case is ignored, except in abbreviations: "WHO" is not "who".
#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <span>
#include <unordered_map>
#include <vector>

#include "text/language.hpp"
#include "text/protection.hpp"
#include "text/term.hpp"

namespace pdftx::text {

/// The terms for one target language.
class Glossary {
public:
    struct Match {
        const Term* term = nullptr;
        Protection::Replacement replacement;
    };

    Glossary() = default;
    explicit Glossary(std::vector<Term> terms);

    /// In order, and none overlapping. A term may run across styles.
    [[nodiscard]] std::vector<Match> find(const Segment& segment) const;

    /// Changes whenever a term does. Empty if there is none.
    [[nodiscard]] const std::string& digest() const { return digest_; }

private:
    using Node = std::uint32_t;

    [[nodiscard]] const Term* term_at(Node node, std::u32string_view found) const;

    std::vector<Term> terms_;
    std::string digest_;
    std::unordered_map<std::uint64_t, Node> edges_;  ///< A trie of the case-folded terms: by node and letter.
    std::multimap<Node, std::size_t> endings_;
};

/// By the target's tag.
using TermsByLanguage = std::map<std::string, std::vector<Term>>;

/// Reads CSV or TSV as spreadsheets save it. Throws UsageError, naming the row.
TermsByLanguage read_glossary(const std::filesystem::path& file, std::span<const Language> targets);

/// A glossary for each of a run's targets.
class Glossaries {
public:
    explicit Glossaries(const TermsByLanguage& terms) : by_tag_(terms.begin(), terms.end()) {}

    [[nodiscard]] const Glossary& of(const Language& target) const {
        const auto found = by_tag_.find(target.tag());
        return found == by_tag_.end() ? none_ : found->second;
    }

private:
    std::map<std::string, Glossary> by_tag_;
    Glossary none_;
};

}  // namespace pdftx::text
