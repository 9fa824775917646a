#pragma once

#include <functional>

#include "render/title/meeting_menu.hpp"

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

/// The title's pages: the ways to play, the terms of a match, and those for playing together.
class TitleMenu {
public:
  /// `levels` are shipped names, such as `arena/cube`. The folder says what kind of game it is.
  TitleMenu(const std::vector<std::string>& levels, std::uint32_t usual_bots, OwnLevels own = {},
            GameSearch search = {});

  /// Turns to the first page. The terms of a match stay as they were left.
  void open(bool can_resume);
  std::optional<TitleChoice> handle(const SDL_Event& event, Point corner);

  /// Turns to where games with others begin.
  void open_meeting() { meeting_.open(); }

  const Menu& page() const;
  bool is_on_first_page() const { return &page() == &ways_; }

private:
  enum class Leads { away, to_terms, to_meeting };

  struct Entry {
    MenuRow row;
    std::vector<TitleChoice> choices;  ///< One for each value.
    Leads leads = Leads::away;
  };

  std::optional<TitleChoice> handle_terms(const SDL_Event& event, Point corner);
  /// Says under the menu that the level chosen in a row cannot be played.
  void refuse(std::size_t row);

  OwnLevels own_;
  MeetingMenu meeting_;
  std::vector<Entry> games_;
  std::vector<Entry> entries_;
  std::vector<std::string> arenas_;
  Menu ways_;
  Menu terms_;
  bool is_on_terms_ = false;
  bool can_resume_ = false;
};

}  // namespace zombs
