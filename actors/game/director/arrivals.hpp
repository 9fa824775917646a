#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// Adds zombies to a floor that is being played. One whose place is taken stands at the nearest
/// that is free, and waits while there is none.
struct Arrivals {
  /// Like zombies that wait for room.
  struct Waiting {
    SpawnZombie zombie;
    std::uint32_t count = 0;
    MessageId cause = no_cause;
    bool is_of_a_horde = false;  ///< It takes any of the entrances, and has no place of its own.
    ZOMBS_FIELDS(zombie, count, cause, is_of_a_horde)
  };

  struct Occupant {
    levels::Box bounds;
    bool is_player = false;
  };

  /// Those of one tick, whom the snapshot does not show yet.
  struct Newcomers {
    Ticks tick = 0;
    std::vector<levels::Box> bounds;
  };

  std::vector<Waiting> waiting;
  std::vector<Vec3> entrances;  ///< Of the horde that is waiting.
  Cache<Newcomers> newcomers;
  ZOMBS_FIELDS(waiting, entrances, newcomers)

  std::uint32_t count_waiting() const;
  bool has_room_for(const SpawnZombie& zombie, const bus::Context& context);

  /// Spawns it where it is, for a caller that knows the place to be free.
  void spawn(const SpawnZombie& zombie, const bus::Context& context);
  /// For a script or a trigger. It comes in this tick unless there is no room anywhere near. It is
  /// moved only if two or more are in its way, and never if it is passive, as a target is.
  void add_now(const SpawnZombie& zombie, const bus::Context& context);
  /// For a horde. If its place is taken, it waits.
  void add_soon(const SpawnZombie& zombie, const bus::Context& context);
  /// They come wherever there is room first: near this one's place, or that of others who wait so.
  void queue_horde(SpawnZombie zombie, std::uint32_t count, const bus::Context& context);

  void tick(const bus::Context& context);

private:
  void queue(const Waiting& more, const bus::Context& context);
  std::vector<levels::Box>& newcomers_now(const bus::Context& context);
  std::vector<Occupant> bodies_in(const levels::Box& box, const bus::Context& context);
  std::size_t count_in_the_way(const SpawnZombie& zombie, const bus::Context& context);
  /// Returns how many there was room for.
  std::uint32_t spawn_near(SpawnZombie zombie, std::uint32_t count, const bus::Context& context);
};

/// The distance between the rows in which arrivals stand, at which they do not touch.
float arrival_spacing(const BodyRules& body);

}  // namespace zombs::game::director
