#pragma once

#include <string>
#include <vector>

#include "messages/snapshot/snapshot.hpp"
#include "render/canvas/canvas.hpp"

namespace zombs::render::ui {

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

/// Off-white for no team.
canvas::Rgba hud_colour_of(Team team);

/// One table, or one for each team. A long one is cut short, but keeps the viewer's row.
void draw_scoreboard(canvas::Canvas& canvas, const WorldSnapshot& world, PlayerId viewer,
                     float top);

}  // namespace zombs::render::ui
