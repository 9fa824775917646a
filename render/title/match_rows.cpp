#include "render/title/match_rows.hpp"

#include <algorithm>
#include <cctype>
#include <filesystem>

#include "messages/codec/utf8.hpp"

namespace zombs {
namespace {

enum MatchRow : std::size_t { level_row, teams_row, bots_row, skill_row };

}  // namespace

std::string caption_of(const std::string& level) {
  std::string caption = level.substr(level.find('/') + 1);
  std::ranges::replace(caption, '_', ' ');
  caption[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(caption[0])));
  return caption;
}

std::string caption_of_own(const std::string& file) {
  constexpr std::size_t most_bytes = 13;
  std::string caption = caption_of(std::filesystem::path(file).stem().string());
  if (caption.size() <= most_bytes) return caption;
  std::size_t end = most_bytes - 1;
  while (continues_a_character(caption[end]) && end > 0) --end;
  return caption.substr(0, end) + "…";
}

std::vector<MenuRow> match_rows(MenuRow level, std::uint32_t usual_bots) {
  constexpr std::uint32_t most_bots = 15;
  MenuRow bots{"Bots", "How many play besides you."};
  for (std::uint32_t count = 0; count <= most_bots; ++count) {
    bots.values.push_back(std::to_string(count));
  }
  bots.value = std::min(usual_bots, most_bots);
  level.acts = bots.acts = false;
  return {std::move(level),
          {"Sides", "In a match: all against all, or red against blue.", {"Free-for-all", "Teams"}},
          std::move(bots),
          {"Skill",
           "How fast the bots react, and how well they aim.",
           {"Easy", "Normal", "Hard"},
           static_cast<std::size_t>(Skill::normal)}};
}

GameChoice match_in(const Menu& menu, const std::vector<std::string>& levels) {
  return {.level = levels.at(menu.value_of(level_row)),
          .bots = static_cast<std::uint32_t>(menu.value_of(bots_row)),
          .skill = static_cast<Skill>(menu.value_of(skill_row)),
          .teams = menu.value_of(teams_row) == 1};
}

}  // namespace zombs
