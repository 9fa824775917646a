#pragma once

// How a bot without a laser deals with the zombies about it, and spares what is scarce.

#include <vector>

#include "actors/game/bot/hands.hpp"

namespace zombs {

/// The zombies that are after a bot or in its way, and that it has a line of sight to.
struct Threats {
  std::vector<const Character*> zombies;  ///< The nearest first.

  static Threats to(const Bearing& self, const Context& context);

  std::size_t count_within(float range, Vec3 of) const;

  /// For one who runs: drops all but those that bar the way, or that it cannot shake off.
  void keep_those_in_the_way(Vec3 heading, const Bearing& self, const Context& context);

  /// The way to step that leaves the most room from them.
  Vec3 way_out(const Bearing& self, const Context& context) const;
};

/// What to meet a foe with. Nothing if it had better run.
std::optional<WeaponKind> choose_weapon(const Character& foe, const Threats& threats,
                                        const Bearing& self, const Context& context);

/// Whether to hold the trigger of the spray or the bomb in hand.
bool pulls_trigger(const Character& foe, const Bearing& self, const Context& context);

/// Takes adrenaline, or throws a lure, when things are bad enough.
void use_supplies(const Threats& threats, const Bearing& self, Hands& hands,
                  const Context& context);

}  // namespace zombs
