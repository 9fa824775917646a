#include "render/ui/title/game_setup.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <utility>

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

GameSetup::GameSetup(Scope scope, std::span<const std::string> levels,
                     std::span<const std::string> files, std::optional<std::uint32_t> bots)
    : scope_(std::move(scope)) {
  std::ranges::copy_if(levels, std::back_inserter(usual_levels_), scope_.has_level);
  usual_levels_.insert(usual_levels_.end(), files.begin(), files.end());
  levels_ = usual_levels_;
  if (bots) choice_.bots = std::min(*bots, most_bots_offered);
}

void GameSetup::offer_mods(std::span<const ModOffer> mods) {
  const std::string chosen = mod().name;
  mods_.clear();
  for (ModOffer offer : mods) {
    std::erase_if(offer.levels, std::not_fn(scope_.has_level));
    const bool suits_mode = !scope_.mode || offer.modes.empty() || !offer.levels.empty() ||
                            std::ranges::count(offer.modes, *scope_.mode) > 0;
    if (suits_mode && !(usual_levels_.empty() && offer.levels.empty()))
      mods_.push_back(std::move(offer));
  }
  if (mods_.empty()) mods_.emplace_back();
  mod_ = (std::ranges::find(mods_, chosen, &ModOffer::name) - mods_.begin()) % mods_.size();
  list_levels(has_levels() ? std::string(level()) : "");
}

void GameSetup::list_levels(const std::string& wanted) {
  levels_ = usual_levels_;
  for (const std::string& own : mod().levels) {
    if (std::ranges::count(levels_, own) == 0) levels_.push_back(own);
  }
  const auto found = std::ranges::find(levels_, wanted);
  level_ = found != levels_.end() ? found - levels_.begin() : 0;
}

std::string GameSetup::level_caption() const {
  return caption_of_level(level());
}

GameChoice GameSetup::choice() const {
  GameChoice choice = choice_;
  choice.level = level();
  choice.mod = mod().name;
  return choice;
}

std::vector<MenuRow> GameSetup::with_mod_row(std::vector<MenuRow> rows) {
  if (mods_.size() == 1 && mod().name.empty()) return rows;
  const auto turn = [this](int step) {
    mod_ = (mod_ + mods_.size() + step) % mods_.size();
    // A mod that brings a level is meant to be played in it.
    const auto is_new = [&](const std::string& own) {
      return std::ranges::count(usual_levels_, own) == 0;
    };
    const auto own = std::ranges::find_if(mod().levels, is_new);
    list_levels(own != mod().levels.end() ? *own : std::string(level()));
  };
  rows.insert(rows.begin(), {.label = "Mod",
                             .note = mod().note,
                             .value = mod().title + (mod().is_broken ? " (broken)" : ""),
                             .turn = turn});
  return rows;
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
