#pragma once

#include <functional>

#include "render/settings/settings_file.hpp"
#include "render/ui/title/multiplayer_pages.hpp"

namespace zombs::render::ui {

/// How the title is left.
struct TitleChoice {
  enum class Way { resume, start, quit };

  Way way = Way::quit;
  GameChoice game;  ///< To start.

  std::optional<GameChoice> chosen() const {
    return way == Way::start ? std::optional(game) : std::nullopt;
  }
};

/// The levels that the user has made.
struct OwnLevels {
  std::vector<std::string> files;
  /// Whether one can be played. It is asked only of the one that is chosen.
  std::function<bool(const GameChoice&)> is_playable;
};

struct SavedGame {
  std::string file;
  std::string title;
  std::string detail;
  std::string fault;  ///< Why it cannot be opened. Empty if it can.
};

/// What there is to play.
struct AvailableGames {
  /// Names, such as `arena/cube`. The folder says what kind of game it is.
  std::vector<std::string> levels;
  std::uint32_t usual_bots = 0;
  OwnLevels own;
  GameSearch search;
  std::function<std::vector<SavedGame>()> list_saves;  ///< The newest first.
  ModSearch list_mods;
};

enum class TitlePage { first, saves, multiplayer };

/// How the title screen is opened.
struct TitleVisit {
  bool can_resume = false;
  TitlePage page = TitlePage::first;
  std::string trouble;  ///< An error to show under the menu.
};

/// The title screen's pages: the game modes, the setup of each, and the saves.
class TitleMenu {
public:
  TitleMenu(AvailableGames games, settings::SettingsFile& settings);

  /// Each mode's setup stays as it was left.
  void open(const TitleVisit& visit);
  std::optional<TitleChoice> handle(const SDL_Event& event, const MenuArea& area);

  const Menu& menu() const { return menu_; }

private:
  /// Looks at the mods again, since one may have been installed or mended meanwhile.
  void offer_mods();
  std::vector<MenuRow> first_rows();
  void add_games(std::vector<MenuRow>& rows);
  /// Opens the page that edits `setup`. Its last row begins the game.
  void open_setup(std::string heading, GameSetup& setup, std::vector<MenuRow> (*rows)(GameSetup&));
  void open_saves();
  void start(GameChoice game) { chosen_ = {TitleChoice::Way::start, std::move(game)}; }
  void begin(const GameSetup& setup);

  AvailableGames games_;
  settings::SettingsFile& settings_;
  Menu menu_;
  GameSetup story_;
  GameSetup practice_;
  GameSetup arena_;
  GameSetup horde_;
  GameSetup own_;
  MultiplayerPages multiplayer_;
  std::vector<SavedGame> saves_;
  bool can_resume_ = false;
  std::optional<TitleChoice> chosen_;
};

}  // namespace zombs::render::ui
