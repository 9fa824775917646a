#pragma once

// What a bot does at arm's length: it struggles, steps aside, shoves, and kills quietly.

#include "actors/game/bot/threats.hpp"

namespace zombs::game::bot {

/// For a bot that is held. It faces its holder meanwhile.
Intent struggle(const OwnPlayer& self, Hands& hands, const bus::Context& context);

/// Answers a lunge, a charge or a press of bodies, whatever else the bot intends.
void defend(Intent& intent, const Threats& threats, const OwnPlayer& self, Hands& hands,
            const bus::Context& context);

/// Creeps up on a zombie that stands along `heading` with its back turned. Nothing if none does.
std::optional<Intent> stalk(Vec3 heading, const OwnPlayer& self, Hands& hands,
                            const bus::Context& context);

/// The nearest ally or follower who is held, or null.
const Character* held_friend(const OwnPlayer& self, const bus::Context& context);

}  // namespace zombs::game::bot
