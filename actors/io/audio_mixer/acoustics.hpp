#pragma once

#include <optional>

#include "levels/geometry/level.hpp"

namespace zombs::audio_mixer {

/// How a sound fades with distance.
struct Falloff {
  float gain;          ///< From close by.
  float range_metres;  ///< Where it has faded to nothing. 0 for what never has a place.
  float echo;          ///< How much of it goes to the room's reverb.
};

/// How a sound reaches the listener.
struct Reception {
  float direct = 0;  ///< The gain of the straight path, which is also how audible it is.
  float echo = 0;    ///< The gain into the room's reverb.
  bool muffled = false;
};

/// Whose ears are used, and where they are.
struct Listener {
  PlayerId player;
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  Vec3 up = levels::direction_of(levels::level_up);
};

/// Where a thing that stands at `feet` is heard from.
inline Vec3 at_hand_height(Vec3 feet, Axis up = levels::level_up) {
  constexpr float hand_metres = 1;
  return feet + levels::direction_of(up) * hand_metres;
}

constexpr bool is_open_air(levels::Fill fill) {
  return fill == levels::Fill::roof || fill == levels::Fill::sky;
}

/// How sound travels through a level. Walls, glass and closed doors muffle it; furniture does not.
class Acoustics {
public:
  Acoustics(Shared<levels::Level> level, const BodyRules& body);

  /// Moves the listener to that player's head. It stays where it was if the world has no such
  /// player.
  void update(const WorldSnapshot& world, PlayerId listener);

  const levels::Level& level() const { return *level_; }
  const Listener& listener() const { return listener_; }
  /// The style of the cell that the listener is in.
  levels::Fill surroundings() const;
  /// Where a character's ears and mouth are.
  Vec3 head_position(const Character& character) const;
  /// Where to play what a character does. Nowhere, if it is the listener.
  std::optional<Vec3> place_of(const Character& character) const;

  Reception receive(const Falloff& falloff, const std::optional<Vec3>& position) const;
  /// How long an echo lasts where the listener stands.
  float reverb_seconds() const;
  Vec3 ceiling_above(Vec3 point) const;

private:
  /// How far along `line` sound gets, in metres.
  float open_length(const levels::Line& line) const;

  Shared<levels::Level> level_;
  BodyRules body_;
  Buckets<levels::Obstacle> barriers_;
  std::vector<DoorStatus> doors_;
  SceneryStatus scenery_;  ///< Only its breakables.
  Listener listener_;
  bool in_arena_ = false;
};

}  // namespace zombs::audio_mixer
