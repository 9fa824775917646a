#pragma once

// Levels from and to the maps of the Moving AI Lab's pathfinding benchmarks.

#include "levels/editing/level_document.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

/// Throws BadInput.
LevelDocument import_moving_ai(const std::filesystem::path& file, const Rules& rules);

/// A map of one layer, in which a cell is passable if it is open and has a floor.
std::string moving_ai_map(const Draft& draft, int layer);

/// All that the level has and that map has not, a sentence for each kind.
std::vector<std::string> left_out_of_moving_ai_map(const Draft& draft, int layer);

}  // namespace zombs
