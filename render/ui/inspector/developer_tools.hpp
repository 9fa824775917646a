#pragma once

#include <optional>

#include "render/scene/view/free_camera.hpp"
#include "render/ui/gui/gui.hpp"
#include "render/ui/inspector/inspector.hpp"
#include "render/wish.hpp"

namespace zombs {

/// All that a developer has beside a game's picture: the inspector, the bar that runs time, the
/// free camera, and their keys. In a replay the bar is always there.
class DeveloperTools {
public:
  DeveloperTools(Display& display, Backstage& backstage, Address inspected);

  /// While it is, the keys and the mouse are not the player's.
  bool is_open() const { return is_inspecting_ || backstage_.playback.is_replay(); }
  /// What the bar and the inspector leave of the window, in ImGui's units.
  Point room_for_picture() const;

  /// Returns whether the event is used up.
  bool handle(const SDL_Event& event, const InspectedScene& scene);
  void advance(const InspectedScene& scene, float seconds);
  void draw(const InspectedScene& scene, const Viewport& output);

  /// None while the player's own camera shows the game.
  std::optional<Lens> lens() const;
  bool is_turning() const { return camera_ && camera_->is_turning(); }
  /// How fast the picture's time runs.
  float speed() const;
  std::optional<Wish> take_wish() { return std::exchange(wish_, std::nullopt); }

private:
  bool press(int key, const InspectedScene& scene);
  bool press_in_replay(int key, const InspectedScene& scene);
  void show_bar(const InspectedScene& scene);
  void show_timeline(Ticks now);

  Display& display_;
  Backstage& backstage_;
  std::optional<Gui> gui_;  ///< Made when it is first shown.
  InputQueue input_;
  Inspector inspector_;
  bool is_inspecting_;
  std::optional<FreeCamera> camera_;
  std::optional<Ticks> dragged_to_;
  std::optional<Wish> wish_;
};

}  // namespace zombs
