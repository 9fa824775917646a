#pragma once

#include <glm/ext/vector_float2.hpp>

#include "render/scene/view/camera_view.hpp"
#include "tools/viewer/clip_player.hpp"
#include "tools/viewer/viewer_panels.hpp"

union SDL_Event;
struct SDL_Keysym;

namespace zombs::viewer {

/// A camera that goes round a ball of radius 1 at the origin.
class OrbitCamera {
public:
  /// In radians: to the right, and upwards.
  void turn(glm::vec2 angles);
  /// Nearer for positive steps.
  void zoom(float steps);

  render::scene::CameraView view(float aspect) const;

private:
  float yaw_ = 0.6F;  ///< From the model's front, towards its left.
  float pitch_ = 0.25F;
  float distance_ = 4.3F;
};

/// The model viewer's state, and how the mouse and the keys change it.
class ViewerControls {
public:
  explicit ViewerControls(ClipPlayer start) : playback(std::move(start)) {}

  /// The pointer's position must be in the units of a canvas of this size.
  void handle(const SDL_Event& event, render::canvas::Point canvas_size);

  ClipPlayer playback;
  OrbitCamera orbit;
  int held_index = 0;  ///< Which part is held. It wraps around where it is used.
  bool is_closed = false;

private:
  enum class Drag { none, model, scrub_bar };

  void press_key(const SDL_Keysym& key);
  void press_button(const ViewerLayout& layout);
  void move_pointer(render::canvas::Point to, const ViewerLayout& layout);

  Drag drag_ = Drag::none;
  render::canvas::Point pointer_{};
};

}  // namespace zombs::viewer
