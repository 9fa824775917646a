#pragma once

#include "levels/editing/draft.hpp"
#include "levels/import/remarks.hpp"
#include "levels/import/tiled_map.hpp"
#include "messages/rules/rules.hpp"

namespace zombs::tiled {

/// Adding a thing to a draft takes time in proportion to those that it has.
inline constexpr std::size_t max_things = 10'000;

struct MapThing {
  Thing thing;
  glm::dvec2 middle{0};  ///< In tiles from the map's origin.
  Place place;
};

/// Takes the objects that are things out of `map`. Throws BadInput if there are too many.
std::vector<MapThing> take_things(TiledMap& map, const Rules& rules, Remarks& remarks);

/// `corner` is the map's tile that is the draft's first cell.
void place_things(Draft& draft, std::vector<MapThing> things, glm::ivec2 corner, const Rules& rules,
                  Remarks& remarks);

/// Sets the level's name, mode and the like from the map's own properties.
void apply_settings(Draft& draft, const TiledProperties& properties, Remarks& remarks);

}  // namespace zombs::tiled
