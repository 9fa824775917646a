#pragma once

// The files that a level can be opened from and written to, told apart by their extensions.

#include "levels/drafts/level_document.hpp"
#include "messages/rules.hpp"

namespace zombs {

inline constexpr std::size_t max_level_bytes = std::size_t{32} << 20U;

ZOMBS_ENUM(LevelFormat, level, moving_ai, tiled)

LevelFormat format_of(const std::filesystem::path& file);

/// What is imported has no path yet, so that saving it never replaces the map. Throws BadInput.
LevelDocument open_level(const std::filesystem::path& file, const Rules& rules);

/// A Moving AI map of one layer, in which a cell is passable if it is open and has a floor.
std::string moving_ai_map(const Draft& draft, int layer);

}  // namespace zombs
