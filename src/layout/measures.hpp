// The thresholds that several passes share, in ems unless they say otherwise.
#pragma once

namespace pdftx::layout {

/// A line this long is running text; anything narrower may be a cell, a label or a line of an address.
constexpr double running_text = 17;

/// A newspaper's column is no narrower than this.
constexpr double narrowest_column = 11;

/// Edges this close are in line.
constexpr double same_edge = 0.26;

/// A marker stands at most this far from its text.
constexpr double marker_reach = 4;

/// The next cell of a row is at most this far away.
constexpr double row_reach = 30;

/// The rows of a table, and the labels of a figure, are no further apart.
constexpr double next_row = 2.5;

/// A picture over this share of the page is a background, with no detail that text could hide or label.
constexpr double background = 0.7;

}  // namespace pdftx::layout
