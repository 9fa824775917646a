#pragma once

// Exact routes among furniture, for the few metres in which the walk graph is too coarse.

#include <functional>
#include <optional>
#include <vector>

#include "levels/geometry/level.hpp"
#include "levels/physics/movement.hpp"
#include "messages/types/routes.hpp"

namespace zombs::levels {

/// Whoever looks for a detour.
struct Traveller {
  Motion motion;
  BodyRules body;
  /// It can take any face of anything for its floor. Its body must be a cube.
  bool clings = false;
  float clamber_height = 0;  ///< How high it will climb furniture, if it does not cling.

  Vec3 centre() const { return motion.bounds(body).centre(); }
};

/// A quick search that fails costs a millisecond or two, and a thorough one several times that.
enum class Effort { quick, thorough };

struct DetourQuery {
  Box window;               ///< The body's centre stays in this.
  std::vector<Vec3> marks;  ///< Places for the centre that the search must not step over.
  Vec3 aim{};               ///< It looks on this side first.
  std::function<bool(Vec3 centre)> is_goal;
  Effort effort = Effort::quick;
};

/// All solids are boxes, and so is the body. So if there is any way, there is one that runs along
/// the planes in which the body just touches a solid. This is A* over the lattice of those planes,
/// and finds a gap that is a millimetre wider than the body.
std::optional<std::vector<Waypoint>> find_detour(const Traveller& traveller,
                                                 const DetourQuery& query, const Level& level,
                                                 const Space& space);

}  // namespace zombs::levels
