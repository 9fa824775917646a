#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "actors/bus/observer.hpp"
#include "assets/image.hpp"
#include "levels/level.hpp"
#include "render/quality.hpp"

namespace zombs {

struct RenderOptions {
  int width = 1280;
  int height = 720;
  bool offscreen = false;
  bool spectate = false;  ///< The autopilot plays: no input is sent, and the mouse stays free.
  bool can_restart = true;
  std::optional<Quality>
      quality;  ///< If not given: `high` offscreen, else what suits the hardware.
};

/// What the person at the window wants of the game.
enum class Wish { play, pause, restart, quit };

/// Shows a game through the first player's camera, and turns keys and mouse into his inputs. It
/// knows the game from snapshots and events alone, and must stay on the main thread.
class RenderActor {
public:
  /// Throws BadInput if there is no usable OpenGL, or a file in the data folder is bad.
  RenderActor(const std::filesystem::path& data_folder, Shared<Level> level, Shared<Rules> rules,
              RenderOptions options);
  ~RenderActor();

  static Interest interest();

  /// Takes the news, handles input, advances by real time, draws and presents.
  Wish frame(Attendance& game);

  /// Takes the news and advances by the ticks that have passed, without drawing.
  void follow(Attendance& game);

  /// Forgets the last game.
  void begin_again();

  /// Draws the present state, with the HUD, and reads it back.
  Image screenshot();

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

/// Whether there is a display to open a window on.
bool has_display();

}  // namespace zombs
