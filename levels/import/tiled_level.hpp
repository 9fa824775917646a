#pragma once

#include <span>

#include "levels/editing/level_document.hpp"
#include "messages/rules/rules.hpp"

namespace zombs {

/// Makes a level of a Tiled map; docs/players/maps.md says how. `walls` names layers whose tiles
/// are walls. All that it leaves out or assumes is in the document's remarks. Throws BadInput.
LevelDocument import_tiled(const std::filesystem::path& file, const Rules& rules,
                           std::span<const std::string> walls);

}  // namespace zombs
