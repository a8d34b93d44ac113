// Which parts of a label are language.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "pdf/labels.hpp"

namespace pdftx::rewrite {

/// Producers leave line ends and a closing NUL in labels.
std::string with_plain_spaces(std::string_view text);

/// "Microsoft Word - draft 3.doc", "paper.dvi", "final_v2", or an address: a title that no service should see.
bool is_a_file_name(std::string_view text);

/// A description of a formula that is its TeX or MathML.
bool is_formula_source(std::string_view text);

bool is_worth_translating(std::string_view text, pdf::Label::Kind kind);

struct LabelLine {
    std::string text;      ///< With plain spaces.
    std::string_view end;  ///< The source's own line end; empty for the last.
};

/// A line that starts with a small letter goes on with an unfinished sentence before it, and is joined to that.
std::vector<LabelLine> lines_of(std::string_view text);

}  // namespace pdftx::rewrite
