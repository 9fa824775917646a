#pragma once

#include <functional>

#include "messages/values.hpp"
#include "render/hud/menu.hpp"

namespace zombs {

/// A game that was chosen at the title.
struct GameChoice {
  std::string level;
  std::optional<std::uint32_t> bots;
  Skill skill = Skill::normal;
  bool teams = false;
};

/// How the title is left.
struct TitleChoice {
  enum class Way { resume, start, quit };

  Way way = Way::quit;
  GameChoice game;  ///< To start.
};

/// The levels that the user has made.
struct OwnLevels {
  std::vector<std::string> files;
  /// Whether one can be played. It is asked only of the one that is chosen.
  std::function<bool(const std::string& file)> is_playable;
};

/// The title's two pages: the ways to play, and the terms of a match.
class TitleMenu {
public:
  /// `levels` are shipped names, such as `arena/cube`. The folder says what kind of game it is.
  TitleMenu(const std::vector<std::string>& levels, std::uint32_t usual_bots, OwnLevels own = {});

  /// Turns to the first page. The terms of a match stay as they were left.
  void open(bool can_resume);
  std::optional<TitleChoice> handle(const SDL_Event& event, Point corner);

  const Menu& page() const { return is_on_terms_ ? terms_ : ways_; }
  bool is_on_terms() const { return is_on_terms_; }

private:
  struct Entry {
    MenuRow row;
    std::vector<TitleChoice> choices;  ///< One for each value. With none, it leads to the terms.
  };

  std::optional<TitleChoice> handle_terms(const SDL_Event& event, Point corner);
  /// Says under the menu that the level chosen in a row cannot be played.
  void refuse(std::size_t row);

  OwnLevels own_;
  std::vector<Entry> games_;
  std::vector<Entry> entries_;
  std::vector<std::string> arenas_;
  Menu ways_;
  Menu terms_;
  bool is_on_terms_ = false;
  bool can_resume_ = false;
};

}  // namespace zombs
