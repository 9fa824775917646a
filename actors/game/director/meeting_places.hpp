#pragma once

// Where allies can meet. Without the hook a player cannot leave a pit, so nobody and nothing is put
// in one.

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

struct GroundPose {
  Vec3 position{};  ///< Of the feet.
  Vec3 forward{};
  Axis up = levels::level_up;
  ZOMBS_FIELDS(position, forward, up)
};

/// Where a player stands or will land, or the floor nearest to that if it is on furniture.
GroundPose ground_pose_of(const Character& player, const bus::Context& context);

/// Whether a player cannot walk to the objective, while a living ally can.
bool is_stranded(const Character& player, const bus::Context& context);

/// Where the living players other than `except` stand, nearest to `near` first. Places with no way
/// to the objective are left out if there are better ones. If none is left, the result is
/// `fallback`.
std::vector<GroundPose> meeting_places(Vec3 near, Address except, const GroundPose& fallback,
                                       const bus::Context& context);

/// The ground under a point.
Vec3 ground_under(Vec3 point, const bus::Context& context);

/// Where to put an item that is dropped at `point`, so that a player at one of `places` can fetch
/// it. That is where it falls if any of them can get there, and otherwise the first of `places`.
Vec3 resting_place(Vec3 point, const std::vector<GroundPose>& places, const bus::Context& context);

}  // namespace zombs::game::director
