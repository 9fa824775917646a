#pragma once

#include <vector>

#include "actors/bus/bus.hpp"
#include "actors/game/zombie/zombie.hpp"

namespace zombs::bench {

/// A game's zombies, moved by their own rules in a loop on one thread. There is no bus, no log and
/// no actor: each writes its character straight into the next snapshot. The players, their answers
/// and the routes to them cost nothing, because they are copied from the real game.
class PlainLoop {
public:
  /// It takes over the zombies as they are now. They must stay awake and unhurt.
  explicit PlainLoop(const bus::Bus& bus);

  /// What `step` needs of the real game's last tick.
  struct Surroundings {
    WorldSnapshot world;          ///< Without the zombies.
    std::vector<Envelope> turns;  ///< Each `AttackAllowed`.
  };
  static Surroundings surroundings(const bus::Bus& bus);

  /// Runs a tick, at the end of which the rest of the world is as in `around`.
  void step(const Surroundings& around);

  const WorldSnapshot& world() const { return *world_; }

private:
  struct Member {
    bus::Random random;
    game::zombie::Zombie state;
    ZOMBS_FIELDS(random, state)
  };

  std::vector<Member> members_;
  std::shared_ptr<WorldSnapshot> world_;
  bus::Round round_;
  std::vector<Envelope> unread_;
};

}  // namespace zombs::bench
