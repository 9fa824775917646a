#pragma once

// The cells of a level's file: rows of characters, in one text for each height.

#include <optional>

#include "levels/geometry/grid.hpp"
#include "messages/codec/faults.hpp"

namespace zombs::levels {

inline constexpr float least_cell_metres = 0.25F;
inline constexpr float most_cell_metres = 64;

struct LayerRow {
  std::string_view cells;
  SourceLocation place;
};

/// A layer's rows without the blank lines and the spaces round them. Throws BadInput.
std::vector<LayerRow> rows_of(const Value& layer);

/// Why a grid of this size is refused, if it is.
std::optional<std::string> size_refusal(Cell size, float cell_metres);

/// Reads the grid, and continues after a fault: an unknown character counts as open, and a missing
/// cell as solid. Throws BadInput if the file gives no size within the limits.
Grid read_cells(const Value& file, FaultList& faults);

}  // namespace zombs::levels
