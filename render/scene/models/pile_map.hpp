#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "messages/rules/bodies.hpp"
#include "messages/snapshot/snapshot.hpp"
#include "render/scene/view/tumble.hpp"

namespace zombs::render::scene {

/// Where a body is in a pile. Each is a height in metres, from its feet.
struct PilePlace {
  float over_floor = 0;    ///< To those of the lowest body under it.
  float under_top = 0;     ///< To those of the highest over it.
  float rise_ahead = 0;    ///< To those of the highest a step ahead.
  float under_prey = 0;    ///< To the middle of the nearest prey, if that is steeply above.
  float over_corpses = 0;  ///< Of a corpse: the depth of those that it lies on.
  bool is_buried = false;  ///< The pile is over its head on every side.
};

constexpr bool is_in_pile(Activity activity) {
  return activity == Activity::climbing || activity == Activity::reaching;
}

/// The heights of all piles and jams, column by column.
class PileMap {
public:
  void update(std::span<const Character> characters, const BodyRules& body);
  /// `zombie` is one of the last update's, and is in a pile.
  PilePlace place_of(const Character& zombie) const;
  /// The rules lay all corpses on the floor, where a thousand would look like fifty. This lays one
  /// on those that were laid in its column since the last update.
  PilePlace lay(const Character& corpse);

private:
  struct Column {
    float lowest = 0;
    float highest = 0;
    Axis up{};
    bool is_filled = false;  ///< With the living.
    std::uint16_t corpses = 0;
    float corpse_floor = 0;
  };

  Column& column_to_fill(const Character& character);

  /// A grid that wraps round, at a distance from which no other pile is seen. Ten thousand zombies
  /// look into it several times in each frame.
  std::vector<Column> columns_;
  std::vector<std::size_t> filled_;
  std::vector<Vec3> prey_;
};

/// The rules stack upright boxes in level layers. This leans each body into the slope, and sets it
/// askew in a way of its own, so that they make a mound.
class PileLean {
public:
  /// Out of a pile `place` is all zeros, and the body straightens up. `clock_seconds` is the
  /// game's.
  Stance follow(CharacterId id, const PilePlace& here, const Stance& stance, float clock_seconds,
                float seconds);

private:
  float slope_ = 0;   ///< From 0 on the level to 1 against a steep flank.
  float heaped_ = 0;  ///< Metres.
  float raised_ = 0;  ///< From 0 on the floor to 1 on other bodies.
};

}  // namespace zombs::render::scene
