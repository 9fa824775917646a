#pragma once

// How a bot deals with the zombies about it, and spares what is scarce.

#include <vector>

#include "actors/game/bot/hands.hpp"

namespace zombs::game::bot {

inline bool is_on_its_feet(const Character& character) {
  return character.activity != Activity::tumbling && character.activity != Activity::downed;
}

/// The zombies that are after a bot or in its way, and that it has a line of sight to.
struct Threats {
  std::vector<const Character*> zombies;  ///< The nearest first.
  /// Of all the hunters in range that stand on the level's floor or on each other, seen or not.
  std::uint32_t crowd_size = 0;
  Vec3 crowd_middle{};

  static Threats to(const OwnPlayer& self, const bus::Context& context);

  bool are_roused() const;
  std::size_t count_within(float range, Vec3 of) const;

  /// Whether they stand too deep along `heading` for a player to shoulder through.
  bool block(Vec3 heading, const OwnPlayer& self, const bus::Context& context) const;

  /// For a bot that is running: keeps only the zombies that block its way, that it cannot outrun,
  /// or that hold somebody.
  void keep_those_in_the_way(Vec3 heading, const OwnPlayer& self, const bus::Context& context);

  /// The direction to step in that leads farthest from them.
  Vec3 way_out(const OwnPlayer& self, const bus::Context& context) const;
};

/// Whether to turn on pursuers: it can burn them, or has no breath left to get away.
bool should_stand(const Threats& threats, const OwnPlayer& self, const bus::Context& context);

/// The weapon to use against a foe, or nothing if the bot should run.
std::optional<WeaponKind> choose_weapon(const Character& foe, const Threats& threats,
                                        const OwnPlayer& self, const bus::Context& context);

/// Whether to hold the trigger of the spray or the bomb in hand.
bool pulls_trigger(const Character& foe, const OwnPlayer& self, const bus::Context& context);

/// Takes adrenaline, or throws a lure, when things are bad enough.
void use_supplies(const Threats& threats, const OwnPlayer& self, Hands& hands,
                  const bus::Context& context);

}  // namespace zombs::game::bot
