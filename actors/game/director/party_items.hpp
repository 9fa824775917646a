#pragma once

#include <vector>

#include "actors/bus/context.hpp"

namespace zombs::game::director {

/// The keys and the hook that the players have found, which they need in order to finish. Each key
/// is always carried by one player or lies on the floor. Once the hook is found, every ally has it.
struct PartyItems {
  std::vector<Item> found;
  ZOMBS_FIELDS(found)

  bool has(Item item) const;
  /// Ignores every item but keys and the hook.
  void note(Item item);
  void note(const Kit& kit);

  /// Hands out what the snapshot shows to be missing. A key goes missing if it is given to a player
  /// in the very tick in which he leaves.
  void hand_out(const bus::Context& context);
};

void add_hook(Kit& kit);
void remove_hook(Kit& kit);

}  // namespace zombs::game::director
