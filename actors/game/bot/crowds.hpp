#pragma once

// How a bot uses gravity against a crowd: with the hook, and with a gravity bomb.

#include "actors/game/bot/threats.hpp"

namespace zombs::game::bot {

/// The up to hook for, if a crowd or a pile is nearly upon the bot and another surface is safer.
std::optional<Axis> way_out_by_hook(const Threats& threats, const OwnPlayer& self,
                                    const bus::Context& context);

/// The up to hook for, to fall along `heading` past the crowd that blocks it.
std::optional<Axis> way_over_by_hook(Vec3 heading, const OwnPlayer& self,
                                     const bus::Context& context);

/// Throws a gravity bomb at the ceiling over a crowd. Nothing if that would be a waste.
std::optional<Intent> throw_gravity_bomb(const Threats& threats, const OwnPlayer& self,
                                         Hands& hands, const bus::Context& context);

}  // namespace zombs::game::bot
