// An edit says whose content is whose with an operator of our own, which may open and close anywhere. This turns
// those into the fewest sections that nest as PDF demands.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "pdf/page.hpp"

namespace pdftx::pdf {

/// Its last operand is a piece, to which all belongs until the matching EMC. Operands before that are a real section's.
constexpr std::string_view piece_operator = "pdftx:piece";

/// For a form that marks its own content, and so must stand in no section.
constexpr PieceId marks_itself = 1;

std::string begin_piece(PieceId piece);

/// `opening_of` gives the operator that opens the next section of a piece. Moves of the pen that no text follows go.
std::string with_sections(std::string_view content, PieceId outermost, std::size_t piece_count,
                          const std::function<std::string(PieceId)>& opening_of);

}  // namespace pdftx::pdf
