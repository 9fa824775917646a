#pragma once

#include <optional>

#include "actors/audio/cues.hpp"
#include "levels/level.hpp"

namespace zombs {

/// A cue, as it sounds this once.
struct Emission {
  Cue cue{};
  std::optional<Vec3> position;  ///< None for what is in the listener's own head or hands.
  float volume = 1;
  FigureId mouth;          ///< Whose cry it is. It moves with them.
  std::uint32_t loop = 0;  ///< For a loop, a number that tells it from every other.
};

/// How an emission reaches the listener.
struct Reception {
  float direct = 0;  ///< The gain of the straight path, which is also how audible it is.
  float echo = 0;    ///< The gain into the room's reverb.
  bool muffled = false;
};

struct Ears {
  Vec3 position{};
  Vec3 forward{1, 0, 0};
  Vec3 up = direction_of(level_up);
};

/// Where a figure's ears and mouth are.
Vec3 head_position(const Figure& figure);

/// How sound travels through a level. Walls and closed doors muffle it; furniture does not.
class Acoustics {
public:
  explicit Acoustics(Shared<Level> level);

  /// Moves the ears to the first player's head. Without one they stay where they were.
  void update(const WorldSnapshot& world);

  const Ears& ears() const { return ears_; }
  Reception receive(const Emission& emission) const;
  /// How long an echo lasts where the listener stands.
  float reverb_seconds() const;
  Vec3 ceiling_above(Vec3 point) const;

private:
  /// How far along `line` sound gets, in metres.
  float open_length(const Line& line) const;

  Shared<Level> level_;
  Buckets<Obstacle> door_leaves_;
  std::vector<DoorStatus> doors_;
  Ears ears_;
  bool in_arena_ = false;
};

}  // namespace zombs
