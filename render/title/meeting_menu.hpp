#pragma once

#include <functional>

#include "render/hud/menu.hpp"
#include "render/title/game_choice.hpp"

namespace zombs {

struct NearbyGame {
  std::string address;
  std::string caption;
  std::string note;
};

/// Asks the local network. It is called only when the player says so.
using GameSearch = std::function<std::vector<NearbyGame>()>;

/// The title's pages for playing together: who you are and where to, hosting, and the games nearby.
class MeetingMenu {
public:
  MeetingMenu(const std::vector<std::string>& shipped, const std::vector<std::string>& own,
              GameSearch search);

  void open() { page_ = Page::meeting; }
  /// Returns whether it was open.
  bool go_back();
  void close() { page_ = Page::none; }
  std::optional<GameChoice> handle(const SDL_Event& event, Point corner);

  /// Null unless it is open.
  const Menu* page() const;

private:
  enum class Page { none, meeting, hosting, nearby };

  std::optional<GameChoice> choose_in_meeting(std::size_t row);
  void search();
  Meeting meeting_at(std::string address) const;

  std::vector<std::string> levels_;
  GameSearch search_;
  std::vector<NearbyGame> found_;
  Menu meeting_;
  Menu hosting_;
  Menu nearby_;
  Page page_ = Page::none;
};

}  // namespace zombs
