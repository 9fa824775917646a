#pragma once

#include <optional>

#include "actors/io/audio_mixer/cues.hpp"
#include "levels/geometry/level.hpp"

namespace zombs {

/// A cue, as it sounds this once.
struct Emission {
  Cue cue{};
  std::optional<Vec3> position;  ///< None for what is in the listener's own head or hands.
  float volume = 1;
  CharacterId mouth;       ///< Whose cry it is. It moves with them.
  std::uint32_t loop = 0;  ///< Tells a loop from others of the same cue.
};

/// How an emission reaches the listener.
struct Reception {
  float direct = 0;  ///< The gain of the straight path, which is also how audible it is.
  float echo = 0;    ///< The gain into the room's reverb.
  bool muffled = false;
};

struct Ears {
  PlayerId listener;
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  Vec3 up = direction_of(level_up);
};

/// Where a thing that stands at `feet` is heard from.
inline Vec3 at_hand_height(Vec3 feet, Axis up = level_up) {
  constexpr float hand_metres = 1;
  return feet + direction_of(up) * hand_metres;
}

constexpr bool is_open_air(Fill fill) {
  return fill == Fill::roof || fill == Fill::sky;
}

/// How sound travels through a level. Walls and closed doors muffle it; furniture does not.
class Acoustics {
public:
  Acoustics(Shared<Level> level, const BodyRules& body);

  /// Moves the ears to the listener's head. If the world has none, they stay where they were.
  void update(const WorldSnapshot& world, PlayerId listener);

  const Level& level() const { return *level_; }
  const Ears& ears() const { return ears_; }
  /// The style of the cell that the ears are in.
  Fill surroundings() const;
  /// Where a character's ears and mouth are.
  Vec3 head_position(const Character& character) const;
  /// Where to play what a character does. Nowhere, if it is the listener.
  std::optional<Vec3> place_of(const Character& character) const;

  Reception receive(const Emission& emission) const;
  Reception receive(const Carry& carry, const std::optional<Vec3>& position) const;
  /// How long an echo lasts where the listener stands.
  float reverb_seconds() const;
  Vec3 ceiling_above(Vec3 point) const;

private:
  /// How far along `line` sound gets, in metres.
  float open_length(const Line& line) const;

  Shared<Level> level_;
  BodyRules body_;
  Buckets<Obstacle> door_leaves_;
  std::vector<DoorStatus> doors_;
  Ears ears_;
  bool in_arena_ = false;
};

}  // namespace zombs
