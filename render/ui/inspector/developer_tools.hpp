#pragma once

#include <optional>

#include "render/scene/view/free_camera.hpp"
#include "render/ui/gui/gui.hpp"
#include "render/ui/inspector/inspector.hpp"
#include "render/ui/ui_command.hpp"

namespace zombs::render::ui {

/// All that a developer has beside a game's picture: the inspector, the bar that runs time, the
/// free camera, and their keys. In a replay the bar is always there.
class DeveloperTools {
public:
  DeveloperTools(window::Display& display, const Playback& playback, Address inspected);

  /// While it is, the keys and the mouse are not the player's.
  bool is_open() const { return is_inspecting_ || playback_.is_replay(); }
  /// What the bar and the inspector leave of the window, in ImGui's units.
  canvas::Point room_for_picture() const;

  /// Returns whether the event is used up.
  bool handle(const SDL_Event& event, const InspectedScene& scene);
  void advance(const InspectedScene& scene, float seconds);
  void draw(const InspectedScene& scene, const gl::Viewport& output);

  /// None while the player's own camera shows the game.
  std::optional<scene::CameraView> view() const;
  bool is_turning() const { return camera_ && camera_->is_turning(); }
  /// How fast the picture's time runs.
  float speed() const;
  std::optional<UiCommand> take_command() { return std::exchange(command_, std::nullopt); }

  Playback& playback() { return playback_; }
  const Playback& playback() const { return playback_; }
  Inspector& inspector() { return inspector_; }
  /// Asks the application for what the bar and the inspector want, while this tick is shown.
  void send_requests(Ticks shown, bus::Outbox& out);
  /// Another game has begun, whose application has heard none of that.
  void forget_application();

private:
  bool press(int key, const InspectedScene& scene);
  bool press_in_replay(int key, const InspectedScene& scene);
  void show_bar(const InspectedScene& scene);
  void show_timeline(Ticks now);

  window::Display& display_;
  Playback playback_;
  std::optional<Gui> gui_;  ///< Made when it is first shown.
  InputQueue input_;
  Inspector inspector_;
  bool is_inspecting_;
  std::optional<scene::FreeCamera> camera_;
  std::optional<Ticks> dragged_to_;
  std::optional<UiCommand> command_;
};

}  // namespace zombs::render::ui
