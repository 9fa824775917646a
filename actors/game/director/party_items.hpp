#pragma once

#include <optional>
#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// The keys and the hook that the players have found, which they need in order to finish. Each key
/// is always carried by one player or lies on the floor. Once the hook is found, every ally has it.
struct PartyItems {
  std::vector<Item> found;
  ZOMBS_FIELDS(found)

  bool has(Item item) const;
  /// The first hook that was found.
  std::optional<Item> hook(const Rules& rules) const;
  /// Ignores every item but keys and hooks.
  void note(Item item, const Rules& rules);
  void note(const Kit& kit, const Rules& rules);

  /// Adds the party's hook to a kit that has none.
  void share_hook(Kit& kit, const Rules& rules) const;

  /// Hands out what the snapshot shows to be missing. A key goes missing if it is given to a player
  /// in the very tick in which he leaves.
  void hand_out(const bus::Context& context);
};

void remove_hooks(Kit& kit, const Rules& rules);

}  // namespace zombs::game::director
