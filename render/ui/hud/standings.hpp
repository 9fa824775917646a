#pragma once

// How a match stands, in the words and the order that the HUD uses.

#include <string>
#include <vector>

#include "messages/snapshot/snapshot.hpp"

namespace zombs {

/// "You", a person's name, "Bot 2" or "A zombie".
std::string nickname_of(CharacterId character, const WorldSnapshot& world, PlayerId viewer);

/// Such as "45 ms" or "away". Empty for a bot.
std::string ping_of(CharacterId character, const WorldSnapshot& world);

/// A team's players, or with `Team::none` those on no team. The best is first.
std::vector<const PlayerStatus*> ranking_of(const WorldSnapshot& world, Team team);

/// Such as "2nd of 6". Equal scores share a place.
std::string place_of(const PlayerStatus& player, const WorldSnapshot& world);

/// Who won a match that has ended, as a sentence.
std::string verdict_of(const WorldSnapshot& world, PlayerId viewer);

}  // namespace zombs
