#pragma once

// How a bot chooses its weapons, and spares what is scarce.

#include "actors/game/bot/threats.hpp"

namespace zombs::game::bot {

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
