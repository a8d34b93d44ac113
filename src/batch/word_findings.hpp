// What the translator says of a document's paragraphs, for its reader.
#pragma once

#include "memory/division.hpp"
#include "rewrite/rewriter.hpp"
#include "translate/translator.hpp"

namespace pdftx::batch {

/// Why the file fails. There must be a failure.
std::string describe_failures(std::span<const translate::Failure> failures, const rewrite::Document& document);

void add_findings_about_words(const translate::Result& result, const rewrite::Document& document,
                              std::vector<Finding>& findings);

/// A model is only told the glossary, and may not heed it. What the memory says is right as it stands.
void add_ignored_terms(const text::Glossary& glossary, std::span<const text::Segment> segments,
                       const memory::Division& division, translate::Result& result);

}  // namespace pdftx::batch
