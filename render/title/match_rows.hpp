#pragma once

// The rows that set a game's terms, whether it is played alone or hosted.

#include "render/hud/menu.hpp"
#include "render/title/game_choice.hpp"

namespace zombs {

/// `arena/long_hall` is "Long hall".
std::string caption_of(const std::string& level);
/// The name of a user's file, cut to what fits between a row's arrows.
std::string caption_of_own(const std::string& file);

/// `level`, and then the sides, the bots and their skill.
std::vector<MenuRow> match_rows(MenuRow level, std::uint32_t usual_bots);
inline constexpr std::size_t match_row_count = 4;

/// Of a menu that begins with those rows.
GameChoice match_in(const Menu& menu, const std::vector<std::string>& levels);

}  // namespace zombs
