#pragma once

#include "actors/audio/mixer.hpp"

namespace zombs::testing {

/// Two rooms, 3 m high and 9 m across, that a wall with a door parts from x = 15 to 18. The first
/// player stands in the first room and faces +X, the door. A lamp hangs in the far corner.
struct Scene {
  static constexpr Vec3 start{10.5F, 0, 4.5F};

  Scene();

  Figure& player() { return world.figures.front(); }
  ZombieId add_zombie(Vec3 position);
  ZombieId add_crawler(Vec3 position);
  /// Add players before zombies, since figures are in address order.
  PlayerId add_player(Vec3 position);

  Shared<Level> level;
  WorldSnapshot world;
};

Envelope event_from(Address sender, Body body);

/// Mean squares of a stretch of output.
struct Power {
  float left = 0;
  float right = 0;
  float treble = 0;  ///< Of the differences between neighbouring samples.
  float peak = 0;    ///< The largest sample.

  float total() const { return left + right; }
};

/// What a new mixer plays in the first second after each batch has happened, a tick apart.
/// With `paused`, the game stands still after the first tick.
Power listen(const Scene& scene, const std::vector<std::vector<Envelope>>& batches,
             bool paused = false);

}  // namespace zombs::testing
