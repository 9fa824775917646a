#pragma once

#include "actors/bus/context.hpp"

namespace zombs::game::spatial_index {

/// Knows where the living characters are. It adds their index to each snapshot, where hot paths
/// read it directly, and answers questions from the last one. It has no state of its own.
struct SpatialIndex {
  ZOMBS_FIELDS()

  static void handle(const StartSpatialIndex& start, const bus::Context& context);
  static void handle(const PublishSnapshot& command, const bus::Context& context);
  static void handle(const FindNearby& request, const bus::Context& context);
};

}  // namespace zombs::game::spatial_index
