#pragma once

#include <functional>

#include "render/ui/menu/menu.hpp"
#include "render/ui/title/game_setup.hpp"

namespace zombs::render::ui {

struct NearbyGame {
  std::string address;
  std::string caption;
  std::string note;
};

/// Asks the local network. It is called only when the player says so.
using GameSearch = std::function<std::vector<NearbyGame>()>;

/// Looks for the mods that can be chosen. The first is the choice of none.
using ModSearch = std::function<std::vector<ModOffer>()>;

/// The title's pages for playing together: the player's name, hosting, joining, and the games
/// nearby.
class MultiplayerPages {
public:
  using Start = std::function<void(GameChoice)>;

  MultiplayerPages(Menu& menu, GameSetup hosted, GameSearch search, ModSearch list_mods,
                   Start start);

  /// After an attempt to join, it is ready to try the same address again.
  void open();

private:
  std::vector<MenuRow> first_rows();
  void open_hosting();
  void open_nearby();
  void start_multiplayer(GameChoice choice, std::string address);

  Menu& menu_;
  GameSetup hosted_;
  GameSearch search_;
  ModSearch list_mods_;
  Start start_;
  input::TextField name_;
  input::TextField password_;
  input::TextField address_;
  bool is_private_ = false;
  bool has_tried_to_join_ = false;  ///< Rather than to host, the last time.
};

}  // namespace zombs::render::ui
