#pragma once

#include <memory>
#include <optional>

#include "actors/bus/observer.hpp"
#include "assets/loaders/image.hpp"
#include "levels/geometry/level.hpp"
#include "messages/snapshot/seen_floor.hpp"
#include "render/gl/quality.hpp"
#include "render/settings/bindings.hpp"
#include "render/wish.hpp"

namespace zombs {

class Display;
struct Backstage;

struct RenderOptions {
  bool spectate = false;  ///< The autopilot plays: no input is sent, and the mouse stays free.
  /// It overrules the settings. If neither has one: `high` offscreen, else the governor's.
  std::optional<Quality> quality;
  Crosshair crosshair{};
  bool cel_shading = false;
  bool volumes = false;     ///< Those of collision are drawn.
  bool needs_focus = true;  ///< Or it pauses. One that a script drives does not.
  Address inspected;        ///< From the start.
  bool is_online = false;   ///< There is chat, and the game waits for nobody.
  bool can_save = false;
};

/// Shows a game through the first player's camera, and turns keys, mouse and gamepad into his
/// inputs. It knows the game from snapshots and events alone, and must stay on the main thread.
class RenderActor {
public:
  /// Without a backstage it has no inspector, and no recap of a death. Throws BadInput if a file in
  /// the data folder is bad.
  RenderActor(Display& display, Floors floors, Shared<Rules> rules, RenderOptions options,
              Backstage* backstage = nullptr);
  ~RenderActor();

  static Interest interest();

  /// Takes the news, handles input, advances by real time, draws and presents. It does not wish the
  /// game to run until the world has been shown, which may take seconds of compiling shaders.
  Wish frame(Attendance& game);

  /// For a game that waits for nobody, before joining it: draws a floor once, unseen, so that the
  /// first real frame is quick.
  void warm_up(std::uint32_t floor);

  /// Takes the news and advances by the ticks that have passed, without drawing.
  void follow(Attendance& game);

  /// Shows a notice for a moment, or under the menu in a pause.
  void say(std::string text, std::string detail = {});
  /// The same for something that has gone wrong.
  void warn(std::string text, std::string cause);

  /// Forgets the last game.
  void begin_again();

  /// What the maps show, and what they showed when the game was saved.
  const SeenFloor& seen() const;
  void recall(SeenFloor earlier);

  /// Draws the present state, with the HUD, and reads it back.
  Image screenshot();

  /// The one that the player last chose.
  Crosshair crosshair() const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace zombs
