#pragma once

#include <memory>
#include <optional>

#include "actors/bus/service.hpp"
#include "assets/loaders/image.hpp"
#include "levels/geometry/level.hpp"
#include "messages/snapshot/seen_floor.hpp"
#include "render/gl/quality.hpp"
#include "render/settings/bindings.hpp"
#include "render/ui/inspector/playback.hpp"
#include "render/ui/ui_command.hpp"

namespace zombs::render::window {
class Display;
}  // namespace zombs::render::window

namespace zombs::render {

struct InspectorOptions {
  ui::Playback playback;
  Address inspected;  ///< From the start.
};

struct RenderOptions {
  bool spectate = false;  ///< The autopilot plays: no input is sent, and the mouse stays free.
  /// It overrules the settings. If neither has one: `high` offscreen, else the governor's.
  std::optional<gl::Quality> quality;
  settings::Crosshair crosshair{};
  bool cel_shading = false;
  bool volumes = false;     ///< Those of collision are drawn.
  bool needs_focus = true;  ///< Or it pauses. One that a script drives does not.
  bool is_online = false;   ///< There is chat, and the game waits for nobody.
  bool can_save = false;
  /// Without one there is also no recap of a death.
  std::optional<InspectorOptions> inspector;
};

/// The actor `render`. It shows a game through the viewer's camera, and turns keys, mouse and
/// gamepad into inputs and into messages to the other services. It knows the game from snapshots
/// and events alone, and must stay on the main thread.
class RenderActor final : public bus::ServiceOf<Kind::render, RenderActor> {
public:
  RenderActor(window::Display& display, levels::Floors floors, Shared<Rules> rules,
              RenderOptions options);
  ~RenderActor() override;

  std::optional<bus::Interest> interest() const override;
  /// It pauses the game until the world has been shown, which may take seconds of compiling
  /// shaders.
  void start(bus::Outbox& out) override;
  void observe(const bus::News& news, bus::Outbox& out) override;
  void handle(const Inspected& answer, bus::Outbox& out);
  void handle(const Explained& answer, bus::Outbox& out);

  // Each of these four loads a floor if it must, and throws BadInput if a shader is bad.

  /// Takes its mail, handles input, advances by real time, draws and presents. Returns the command
  /// with which the person leaves the game, which is then paused unless it is online.
  std::optional<ui::UiCommand> frame(bus::Subscription& game);
  /// Takes its mail and advances by the ticks that have passed, without drawing.
  void follow(bus::Subscription& game);
  void load();
  /// For a game that waits for nobody, before joining it: draws a floor once, unseen, so that the
  /// first real frame is quick.
  void warm_up(std::uint32_t floor);

  bool has_inspector() const;

  /// Forgets the last game.
  void begin_again();

  /// What the maps show, and what they showed when the game was saved.
  const SeenFloor& seen() const;
  void recall(SeenFloor earlier);

  /// Draws the present state, with the HUD, and reads it back.
  assets::Image screenshot();

  /// The one that the player last chose.
  settings::Crosshair crosshair() const;

private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace zombs::render
