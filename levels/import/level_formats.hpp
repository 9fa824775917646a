#pragma once

// The files that a level can be opened from and written to, told apart by their extensions.

#include <span>

#include "levels/editing/level_document.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

ZOMBS_ENUM(LevelFormat, level, moving_ai, tiled)

/// Nothing, if the extension is that of none of them.
std::optional<LevelFormat> format_of(const std::filesystem::path& file);

/// A file of no known format is read as a level. `walls` names the layers of a Tiled map whose
/// tiles are walls. What is imported has no path yet, so that saving it never replaces the map.
/// Throws BadInput.
LevelDocument open_level(const std::filesystem::path& file, const Rules& rules,
                         std::span<const std::string> walls = {});

}  // namespace zombs
