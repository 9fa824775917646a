#pragma once

#include <span>

#include "levels/editing/level_document.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::editing {

// The files that a level can be opened from and written to, told apart by their extensions.

ZOMBS_ENUM(LevelFormat, level, moving_ai, tiled)

/// Nothing, if the extension is that of none of them.
std::optional<LevelFormat> format_of(const std::filesystem::path& file);

/// A file of no known format is read as a level. `walls` names the layers of a Tiled map whose
/// tiles are walls. What is imported has no path yet, so that saving it never replaces the map.
/// Throws BadInput.
LevelDocument open_level(const std::filesystem::path& file, const Rules& rules,
                         std::span<const std::string> walls = {});

/// Makes a level of a Tiled map; docs/players/maps.md says how. `walls` names layers whose tiles
/// are walls. All that it leaves out or assumes is in the document's warnings. Throws BadInput.
LevelDocument import_tiled(const std::filesystem::path& file, const Rules& rules,
                           std::span<const std::string> walls);

// Levels from and to the maps of the Moving AI Lab's pathfinding benchmarks.

/// Throws BadInput.
LevelDocument import_moving_ai(const std::filesystem::path& file, const Rules& rules);

/// A map of one layer, in which a cell is passable if it is open and has a floor.
std::string moving_ai_map(const LevelDraft& draft, int layer);

/// All that the level has and that map has not, a sentence for each kind.
std::vector<std::string> left_out_of_moving_ai_map(const LevelDraft& draft, int layer);

}  // namespace zombs::editing
