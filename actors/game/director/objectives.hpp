#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs {

/// Progress along a level's chain of objectives.
struct Objectives {
  std::uint32_t current = 0;
  Ticks set_at = 0;
  /// For each objective, the message that met it. A deed that is done early counts when its turn
  /// comes, because a key cannot be taken twice.
  std::vector<MessageId> met_by;
  ZOMBS_FIELDS(current, set_at, met_by)

  void begin(const Context& context);
  void announce(const Context& context);
  bool are_all_met() const { return !met_by.empty() && current == met_by.size(); }

  void note_taken(const PickupTaken& event, const Context& context);
  /// `index` is that of the level's door or survivor.
  void note_done(ObjectiveKind deed, std::uint32_t index, const Context& context);
  void note_used(Vec3 position, const Context& context);
  /// Notes those that are met by being somewhere, or by waiting.
  void watch(const Context& context);

  /// Moves past the next objective that is met, if one is, and returns its index.
  std::optional<std::uint32_t> advance(const Context& context);
};

}  // namespace zombs
