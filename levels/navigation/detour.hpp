#pragma once

// How a character gets out of a pocket of furniture, or at somebody who is on or among it.

#include <functional>
#include <optional>
#include <vector>

#include "levels/navigation/detour_search.hpp"

namespace zombs::levels {

/// Notices that a character gets nowhere, and leads it along the detour that it then finds.
struct Detour {
  std::vector<Waypoint> points_reversed;
  Vec3 checked_position{};
  Ticks checks_at = 0;
  Ticks plans_at = 0;  ///< A search that fails is dear, and is not tried again until then.
  ZOMBS_FIELDS(points_reversed, checked_position, checks_at, plans_at)

  bool is_under_way() const { return !points_reversed.empty(); }

  /// Whether a period has ended since the last call. Characters with different phases take turns.
  bool is_check_due(Ticks now, Ticks period, std::uint32_t phase) {
    if (now < checks_at) return false;
    checks_at = now + period - static_cast<Ticks>((now + phase) % period);
    return true;
  }

  /// Whether it has hardly moved since the last call. If so, any detour is given up.
  bool check_for_stall(const Motion& motion, const BodyRules& body);

  /// Takes the result of a search.
  void begin(const std::optional<std::vector<Waypoint>>& points, Ticks now);

  /// Returns the level way to the next point, or nothing once the detour is over. It changes the
  /// motion's up at a corner, and makes it rise where it has to clamber.
  std::optional<Vec3> follow(Motion& motion, const BodyRules& body, float clamber_speed,
                             const Space& space);
};

/// The velocity to ask for along a detour's `way`. It also takes the swing out of the motion,
/// because a gap may be only just wide enough.
Vec3 steer_exactly(Motion& motion, Vec3 way, float speed);

/// Whether anything but the level's cells and doors is close enough to a body to hold it up.
bool is_among_furniture(const Box& bounds, const Level& level, const WorldSnapshot& world);

/// A way to the middle of the nearest node that passes a test, on the traveller's own floor unless
/// it clings. It may lead over furniture of any height.
std::optional<std::vector<Waypoint>> find_way_to_graph(const Traveller& traveller, Effort effort,
                                                       const std::function<bool(Node)>& is_wanted,
                                                       const Level& level,
                                                       const WorldSnapshot& world);

/// A way to within `range` of a character that is a few metres off, and in sight of its head.
std::optional<std::vector<Waypoint>> find_way_to_prey(const Traveller& traveller, Effort effort,
                                                      const Character& prey, float range,
                                                      const Level& level,
                                                      const WorldSnapshot& world,
                                                      const BodyRules& upright);

}  // namespace zombs::levels
