#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// Progress along a level's chain of objectives.
struct Objectives {
  std::uint32_t current = 0;
  Ticks set_at = 0;
  /// For each objective, the message that met it. A deed that is done early counts when its turn
  /// comes, because a key cannot be taken twice.
  std::vector<MessageId> met_by;
  ZOMBS_FIELDS(current, set_at, met_by)

  void begin(const bus::Context& context);
  void announce(const bus::Context& context);
  bool are_all_met() const { return !met_by.empty() && current == met_by.size(); }

  void note_taken(const PickupTaken& event, const bus::Context& context);
  /// `index` is that of the level's door or survivor.
  void note_done(levels::ObjectiveKind deed, std::uint32_t index, const bus::Context& context);
  void note_used(Vec3 position, const bus::Context& context);
  /// Notes those that are met by being somewhere, or by waiting.
  void watch(const bus::Context& context);

  /// Moves past the next objective that is met, if one is, and returns its index.
  std::optional<std::uint32_t> advance(const bus::Context& context);
};

}  // namespace zombs::game::director
