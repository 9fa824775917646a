#pragma once

// How other bodies hinder a player. Every effect changes gradually with their positions, so a
// client that has those only to the centimetre predicts nearly what the server decides.

#include <vector>

#include "levels/geometry/grid.hpp"
#include "levels/physics/movement.hpp"

namespace zombs::levels {

/// Whether a character stands in a player's way: it is a zombie, and on its feet.
bool blocks_players(const Character& character);

/// The zombies round a player. They only take speed from him and steer him aside. They never push
/// him or carry him, so they cannot launch him, shake him or press him into a wall.
class Blockers {
public:
  Blockers(const Motion& motion, const Grid& grid, const WorldSnapshot& seen, const Rules& rules);

  /// Takes from his velocity, and from what he intends, the part that they stop.
  void hinder(Motion& motion, MoveIntent& intent, const Space& space) const;

private:
  struct Blocker {
    Vec3 way{};  ///< From him to it, along his floor.
    float weight = 0;
    float closeness = 0;  ///< From 0 out of range to 1 against him.

    /// From 0 to 1: how squarely he would run into it.
    float contact(Vec3 direction) const;
  };

  float free_share(Vec3 velocity, const Motion& motion, const Space& space) const;
  Vec3 way_round(Vec3 direction, Axis up) const;

  const Rules& rules_;
  std::vector<Blocker> blockers_;
};

/// The velocity that parts a player from the players that he overlaps.
Vec3 push_from_players(PlayerId self, const Motion& motion, const WorldSnapshot& seen,
                       const BodyRules& body);

}  // namespace zombs::levels
