#pragma once

// How a bot deals with the zombies about it, and spares what is scarce.

#include <vector>

#include "actors/game/bot/hands.hpp"

namespace zombs::game::bot {

/// The zombies that are after a bot or in its way, and that it has a line of sight to.
struct Threats {
  std::vector<const Character*> zombies;  ///< The nearest first.

  static Threats to(const OwnPlayer& self, const bus::Context& context);

  std::size_t count_within(float range, Vec3 of) const;

  /// For a bot that is running: keeps only the zombies that block its way or that it cannot outrun.
  void keep_those_in_the_way(Vec3 heading, const OwnPlayer& self, const bus::Context& context);

  /// The direction to step in that leads farthest from them.
  Vec3 way_out(const OwnPlayer& self, const bus::Context& context) const;
};

/// The weapon to use against a foe, or nothing if the bot should run.
std::optional<WeaponKind> choose_weapon(const Character& foe, const Threats& threats,
                                        const OwnPlayer& self, const bus::Context& context);

/// Whether to hold the trigger of the spray or the bomb in hand.
bool pulls_trigger(const Character& foe, const OwnPlayer& self, const bus::Context& context);

/// Takes adrenaline, or throws a lure, when things are bad enough.
void use_supplies(const Threats& threats, const OwnPlayer& self, Hands& hands,
                  const bus::Context& context);

}  // namespace zombs::game::bot
