#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "messages/values/values.hpp"
#include "render/ui/menu/menu_page.hpp"

namespace zombs::render::ui {

/// The options for hosting or joining a multiplayer game.
struct MultiplayerChoice {
  std::string name;
  std::string password;
  std::string address;      ///< To join.
  bool is_private = false;  ///< It is hosted for this machine alone.
};

/// A game that was chosen at the title.
struct GameChoice {
  std::string level;  ///< Or a save. Empty for a game that is joined.
  Difficulty difficulty = Difficulty::normal;
  std::optional<std::uint32_t> bots;
  Skill skill = Skill::normal;
  bool teams = false;
  std::optional<MultiplayerChoice> multiplayer;
  std::string mod;  ///< The name of a shipped or installed one, or else empty.
};

/// A mod that can be chosen.
struct ModOffer {
  std::string name;  ///< Empty for the choice of none.
  std::string title;
  std::string note;         ///< Its description, or its fault if it is broken.
  std::vector<Mode> modes;  ///< Empty for all.
  std::vector<std::string> levels;
  bool is_broken = false;
};

/// A game that is being set up, alone or to be hosted. Its rows point into it.
class GameSetup {
public:
  /// Which of the named levels and of the mods it has.
  struct Scope {
    std::function<bool(const std::string& level)> has_level;
    std::optional<Mode> mode;  ///< None if it has levels of any.
  };

  /// `levels` are names, such as `arena/cube`, and `files` are the paths of a user's own.
  GameSetup(Scope scope, std::span<const std::string> levels,
            std::span<const std::string> files = {}, std::optional<std::uint32_t> bots = {});

  /// The first is the choice of none. What was chosen stays chosen, if it is still there.
  void offer_mods(std::span<const ModOffer> mods);

  bool has_levels() const { return !levels_.empty(); }
  const std::string& level() const { return levels_.at(level_); }
  std::string level_caption() const;
  const ModOffer& mod() const { return mods_.at(mod_); }
  GameChoice choice() const;

  /// Puts the row for the mod above the others, if there is a choice.
  std::vector<MenuRow> with_mod_row(std::vector<MenuRow> rows);
  MenuRow level_row(MenuRow row);
  MenuRow difficulty_row();
  /// The sides, the bots and their skill, for a setup that was given a number of bots.
  std::vector<MenuRow> match_rows();

private:
  /// Lists the chosen mod's levels with the usual ones, and selects `wanted` if it is among them.
  void list_levels(const std::string& wanted);

  Scope scope_;
  std::vector<std::string> usual_levels_;
  std::vector<ModOffer> mods_{1};  ///< With only the levels that are in scope.
  std::size_t mod_ = 0;
  std::vector<std::string> levels_;
  std::size_t level_ = 0;
  GameChoice choice_;
};

}  // namespace zombs::render::ui
