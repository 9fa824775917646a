#pragma once

#include <functional>

#include "render/settings/settings_file.hpp"
#include "render/ui/title/meeting_pages.hpp"

namespace zombs {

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
  std::function<bool(const std::string& file)> is_playable;
};

struct SavedGame {
  std::string file;
  std::string title;
  std::string detail;
  std::string fault;  ///< Why it cannot be opened. Empty if it can.
};

/// What there is to play.
struct TitleOffer {
  /// Shipped names, such as `arena/cube`. The folder says what kind of game it is.
  std::vector<std::string> levels;
  std::uint32_t usual_bots = 0;
  OwnLevels own;
  GameSearch search;
  std::function<std::vector<SavedGame>()> list_saves;  ///< The newest first.
};

enum class TitlePage { first, saves, meeting };

/// How the title is come to.
struct TitleVisit {
  bool can_resume = false;
  TitlePage page = TitlePage::first;
  std::string trouble;  ///< To tell of.
};

/// The title's pages: the ways to play, the terms of each, and the saves.
class TitleMenu {
public:
  TitleMenu(TitleOffer offer, SettingsFile& settings);

  /// The terms of each game stay as they were left.
  void open(const TitleVisit& visit);
  std::optional<TitleChoice> handle(const SDL_Event& event, const MenuArea& area);

  const Menu& menu() const { return menu_; }

private:
  std::vector<MenuRow> first_rows();
  void add_games(std::vector<MenuRow>& rows);
  /// Lays the page that sets `terms`, of which the last row begins the game.
  void open_terms(std::string heading, GameTerms& terms, std::vector<MenuRow> (*rows)(GameTerms&));
  void open_saves();
  void start(GameChoice game) { chosen_ = {TitleChoice::Way::start, std::move(game)}; }
  void begin(const GameTerms& terms);

  TitleOffer offer_;
  SettingsFile& settings_;
  Menu menu_;
  GameTerms story_;
  GameTerms practice_;
  GameTerms arena_;
  GameTerms horde_;
  GameTerms own_;
  MeetingPages meeting_;
  std::vector<SavedGame> saves_;
  bool can_resume_ = false;
  std::optional<TitleChoice> chosen_;
};

}  // namespace zombs
