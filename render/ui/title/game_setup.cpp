#include "render/ui/title/game_setup.hpp"

#include <algorithm>
#include <array>
#include <filesystem>

#include "render/ui/hud/wording.hpp"

namespace zombs::render::ui {
namespace {

constexpr std::uint32_t most_bots_offered = 15;

/// `arena/long_hall` is "Long hall".
std::string caption_of_level(const std::string& level) {
  std::string name = std::filesystem::path(level).stem().string();
  std::ranges::replace(name, '_', ' ');
  return level.starts_with("story/") ? "Chapter " + name : capitalised(name);
}

}  // namespace

GameSetup::GameSetup(std::vector<std::string> levels, std::optional<std::uint32_t> bots)
    : levels_(std::move(levels)) {
  if (bots) choice_.bots = std::min(*bots, most_bots_offered);
}

std::string GameSetup::level_caption() const {
  return caption_of_level(level());
}

GameChoice GameSetup::choice() const {
  GameChoice choice = choice_;
  choice.level = level();
  return choice;
}

MenuRow GameSetup::level_row(MenuRow row) {
  std::vector<std::string> captions(levels_.size());
  std::ranges::transform(levels_, captions.begin(), caption_of_level);
  return choice_row(std::move(row), captions, level_);
}

MenuRow GameSetup::difficulty_row() {
  constexpr std::array notes{"Fewer zombies, which hurt less. Medkits and fuel go further.",
                             "Three zombies at once are dangerous, and fuel is scarce.",
                             "More zombies, which hurt more and are roused sooner. Little lasts."};
  return choice_row({"Difficulty", notes.at(static_cast<std::size_t>(choice_.difficulty))},
                    {"Easy", "Normal", "Hard"}, choice_.difficulty);
}

std::vector<MenuRow> GameSetup::match_rows() {
  std::vector<std::string> counts;
  while (counts.size() <= most_bots_offered) counts.push_back(std::to_string(counts.size()));
  return {choice_row({"Sides", "In a match: all against all, or red against blue."},
                     {"Free-for-all", "Teams"}, choice_.teams),
          choice_row({"Bots", "How many play besides you."}, counts, choice_.bots.value()),
          choice_row({"Bots' skill", "How fast they react, and how well they aim."},
                     {"Easy", "Normal", "Hard"}, choice_.skill)};
}

}  // namespace zombs::render::ui
