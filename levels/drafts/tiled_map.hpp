#pragma once

#include "levels/drafts/level_document.hpp"
#include "messages/rules.hpp"

namespace zombs {

/// Makes a level of a map that Tiled saved as JSON; docs/editor.md says how. What it has no use for
/// is named in the document's remarks. Throws BadInput.
LevelDocument import_tiled(const Value& map, const Rules& rules);

}  // namespace zombs
